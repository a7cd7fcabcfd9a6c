package vblank.project.documents;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.Disk;
import vblank.project.documents.UndoHistory.Edit;

/**
 * The open files of one project, as bytes. An editor reads them, and hands in the whole new contents after each change.
 *
 * <pre>{@code
 * documents.edit("Add a frame", Map.of(png, pngBytes, json, jsonBytes));
 * documents.undo(Set.of(png, json)); // both go back
 * }</pre>
 *
 * <p>There is no unsaved state to ask the user about: {@link #sync} writes each edit at once. Only that method touches
 * the disk after a file's first read. Any thread may read and sync; the rest belongs to the editors' thread.
 */
public final class Documents {
    /** Hears, on the editors' thread, what happens to the files. */
    public interface Listener {
        /** By an edit, an undo, or another program. */
        default void changed(Set<Path> files) {}

        /** Another program's version has been taken up, and the one made here is in the copy. */
        default void conflict(Path file, Path copy) {}

        /** Why some work is not in its file yet, or empty once all is. */
        default void unsaved(Optional<String> why) {}
    }

    private final Path folder;
    private final Executor editors;
    private final Listener listener;
    private final SpareCopies spares;
    private final Map<Path, OpenFile> open = new ConcurrentHashMap<>();
    private final UndoHistory history = new UndoHistory();
    private Optional<String> unsaved = Optional.empty();

    public Documents(Path folder, Path dataFolder, Executor editors, Listener listener) {
        this.folder = folder.toAbsolutePath().normalize();
        this.editors = editors;
        this.listener = listener;
        spares = new SpareCopies(this.folder, dataFolder);
    }

    /** The bytes, which must not be changed; empty if there is no such file. The file is watched from now on. */
    public Optional<byte[]> read(Path file) throws IOException {
        return open(file).edited.bytes();
    }

    /** The text however it was saved, with lines that end in {@code \n}. A missing file has none. */
    public String text(Path file) throws IOException {
        return TypedText.decode(read(file).orElse(new byte[0]));
    }

    /** The bytes for this text, with the encoding and line ends that the file has now. */
    public byte[] encode(Path file, String text) throws IOException {
        return TextBytes.encode(text, read(file).orElse(new byte[0]));
    }

    /** Changes or makes files, as one step to undo. */
    public void edit(String label, Map<Path, byte[]> files) throws IOException {
        edit(label, files, false);
    }

    /** An edit that continues is undone along with the one before, if that has the same label and files. */
    public void edit(String label, Map<Path, byte[]> files, boolean continues) throws IOException {
        Map<Path, FileBytes> after = new HashMap<>();
        files.forEach((file, bytes) -> after.put(file, new FileBytes(bytes)));
        apply(label, after, continues);
    }

    /** Keeps half-typed text out of its file, but where {@link #recover} finds it if no edit follows. */
    public void draft(Path file, String text) throws IOException {
        open(file).draft = Optional.of(new FileBytes(encode(file, text)));
    }

    /** Moves a file and makes the edits that go with that, as one step. It refuses to replace another file. */
    public void rename(Path file, Path to, Map<Path, byte[]> edits) throws IOException {
        if (Files.exists(to) || read(to).isPresent()) {
            throw new IOException("There is a " + Disk.name(to) + " already.");
        }
        Map<Path, FileBytes> after = new HashMap<>(Map.of(to, open(file).edited));
        edits.forEach((other, bytes) -> after.put(other.equals(file) ? to : other, new FileBytes(bytes)));
        after.put(file, FileBytes.ABSENT);
        apply("Rename", after, false);
    }

    /** A listing of the disk, put right for the files that edits have made or removed. */
    public List<Path> withEdits(List<Path> listed) {
        Set<Path> files = new HashSet<>(listed);
        for (OpenFile file : open.values()) {
            if (file.edited.equals(FileBytes.ABSENT)) {
                files.remove(file.path);
            } else {
                files.add(file.path);
            }
        }
        return files.stream()
                .sorted(Comparator.comparing(Path::toString, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** Takes back the last edit to any of these files, and gives its label. */
    public Optional<String> undo(Set<Path> files) {
        return history.undo(whole(files)).map(edit -> step(edit, Patch::undo));
    }

    public Optional<String> redo(Set<Path> files) {
        return history.redo(whole(files)).map(edit -> step(edit, Patch::redo));
    }

    /** Brings back work that could not be written last time. If the file has changed since, that is a conflict. */
    public void recover() throws IOException {
        for (Path file : spares.rescued()) {
            FileBytes rescued = FileBytes.read(spares.rescue(file));
            FileBytes found = open(file).edited;
            if (found.equals(rescued)) {
                Files.delete(spares.rescue(file));
                continue;
            }
            if (!found.equals(FileBytes.ABSENT)
                    && Files.getLastModifiedTime(file).compareTo(Files.getLastModifiedTime(spares.rescue(file))) > 0) {
                listener.conflict(file, spares.keep(file, rescued));
                Files.delete(spares.rescue(file));
            } else {
                apply("Recover unsaved work", Map.of(file, rescued), false);
            }
        }
    }

    /** Writes what was edited and takes up what other programs wrote. Gives why some work is unsaved, if any is. */
    public synchronized Optional<String> sync() {
        Optional<String> trouble = Optional.empty();
        // A renamed file is written under its new name before the old one goes.
        for (boolean deleting : List.of(false, true)) {
            for (OpenFile file : open.values()) {
                FileBytes ours = file.edited;
                try {
                    if (ours.equals(FileBytes.ABSENT) == deleting && !(deleting && trouble.isPresent())) {
                        sync(file, ours);
                    }
                } catch (IOException e) {
                    if (!ours.equals(file.saved)) {
                        trouble = Optional.of(e.getMessage() + "." + rescue(file.path, ours));
                    }
                }
            }
        }
        if (!trouble.equals(unsaved)) {
            Optional<String> why = trouble;
            unsaved = why;
            editors.execute(() -> listener.unsaved(why));
        }
        return trouble;
    }

    private void sync(OpenFile file, FileBytes ours) throws IOException {
        FileBytes theirs = FileBytes.read(file.path);
        boolean still = theirs.equals(file.glimpsed);
        file.glimpsed = theirs;
        if (theirs.equals(file.saved)) {
            if (!ours.equals(theirs)) {
                ours.writeTo(file.path);
                file.saved = ours;
            }
            Optional<FileBytes> draft = file.draft;
            if (draft.isPresent()) {
                rescue(file.path, draft.get());
            } else {
                Files.deleteIfExists(spares.rescue(file.path));
            }
        } else if (still || !ours.equals(file.saved)) {
            // Some programs empty a file before they fill it, so a change counts when it is seen twice.
            Optional<Path> copy =
                    file.isLostTo(theirs, ours) ? Optional.of(spares.keep(file.path, ours)) : Optional.empty();
            editors.execute(() -> takeUp(file, ours, theirs, copy));
        }
    }

    private void takeUp(OpenFile file, FileBytes ours, FileBytes theirs, Optional<Path> copy) {
        synchronized (this) {
            // If more was typed meanwhile, the copy lacks it. The next sync starts again.
            if (!file.edited.equals(ours) || file.saved.equals(theirs)) {
                return;
            }
            file.edited = theirs;
            file.saved = theirs;
            file.fromOutside = theirs;
            file.draft = Optional.empty();
        }
        history.add("Outside change", Map.of(file.path, ours), Map.of(file.path, theirs), false);
        listener.changed(Set.of(file.path));
        copy.ifPresent(kept -> listener.conflict(file.path, kept));
    }

    private String rescue(Path file, FileBytes ours) {
        try {
            if (!FileBytes.read(spares.rescue(file)).equals(ours)) {
                ours.writeTo(spares.rescue(file));
            }
            return " A spare copy is safe, and comes back when this game is next opened.";
        } catch (IOException e) {
            return " Your work is only in this window. It is saved as soon as that can be done.";
        }
    }

    private void apply(String label, Map<Path, FileBytes> files, boolean continues) throws IOException {
        Map<Path, FileBytes> before = new HashMap<>();
        Map<Path, FileBytes> after = new HashMap<>();
        for (Map.Entry<Path, FileBytes> change : files.entrySet()) {
            OpenFile file = open(change.getKey());
            file.draft = Optional.empty();
            if (!file.edited.equals(change.getValue())) {
                before.put(file.path, file.edited);
                after.put(file.path, change.getValue());
            }
        }
        if (!after.isEmpty()) {
            history.add(label, before, after, continues);
            show(after);
        }
    }

    private String step(Edit edit, BiFunction<Patch, FileBytes, FileBytes> way) {
        Map<Path, FileBytes> contents = new HashMap<>();
        edit.patches()
                .forEach((path, patch) ->
                        contents.put(path, way.apply(patch, Objects.requireNonNull(open.get(path)).edited)));
        contents.keySet().forEach(path -> Objects.requireNonNull(open.get(path)).draft = Optional.empty());
        show(contents);
        return edit.label();
    }

    private void show(Map<Path, FileBytes> contents) {
        open.values().forEach(file -> file.edited = contents.getOrDefault(file.path, file.edited));
        listener.changed(contents.keySet());
    }

    private OpenFile open(Path file) throws IOException {
        Path path = folder.resolve(file).normalize();
        if (!path.startsWith(folder)) {
            throw new IOException(file + " is outside the game's folder.");
        }
        OpenFile known = open.get(path);
        if (known == null) {
            OpenFile fresh = new OpenFile(path, FileBytes.read(path));
            known = open.computeIfAbsent(path, absent -> fresh);
        }
        return known;
    }

    private Set<Path> whole(Set<Path> files) {
        return files.stream().map(file -> folder.resolve(file).normalize()).collect(Collectors.toSet());
    }
}
