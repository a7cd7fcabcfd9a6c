package vblank.host.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.rom.RomFingerprint;
import vblank.cartridge.source.Cartridges;
import vblank.host.files.AtomicFile;
import vblank.host.files.Digest;

/**
 * Decides which stored game is whose. An id that the author chose names one save everywhere. Any other id comes from a
 * class's name, which unrelated games share, so the game's place on disk is part of the name too.
 *
 * <p>Each name in use has a note in {@code owners}, with its place and its build. By those, a game that has been moved finds
 * its save, and a save that has no note is known to come from before names had places.
 */
public final class SaveOwners {
    private final Path dataFolder;
    private final Consumer<String> notice;

    public SaveOwners(Path dataFolder, Consumer<String> notice) {
        this.dataFolder = dataFolder;
        this.notice = notice;
    }

    /** The name for a {@link SaveStore} and {@link SaveStates}. It copies, and so never changes another name's files. */
    public String nameOf(Rom rom, Optional<Path> place) {
        String id = rom.manifest().id();
        boolean chosen = rom.manifest().idIsChosen();
        String name = chosen ? id : name(id, place.map(Path::toString).orElse(""));
        try {
            if (chosen) {
                note(name, List.of());
            } else if (place.isPresent()) {
                if (Files.notExists(noteOf(name))) {
                    inherit(rom, name);
                }
                note(name, List.of(id, place.get().toString(), RomFingerprint.of(rom)));
            }
            new SaveStates(dataFolder, name).keepBuildOfOldStates(rom);
        } catch (IOException e) {
            notice.accept(e.getMessage() + ". Saves from another place or an earlier release may not be found.");
        }
        return name;
    }

    private void inherit(Rom rom, String name) throws IOException {
        String id = rom.manifest().id();
        String build = RomFingerprint.of(rom);
        SaveStates states = new SaveStates(dataFolder, name);
        for (List<String> other : notes()) {
            if (other.size() == 3 && other.get(0).equals(id) && !new File(other.get(1)).exists()) {
                String former = name(id, other.get(1));
                boolean moved = other.get(2).equals(build);
                copySave(former, name, moved);
                if (moved) {
                    states.copyFrom(new SaveStates(dataFolder, former), Optional.empty());
                }
            }
        }
        // Releases up to 1.1 stored such a game under the bare id. Nothing says which game did, so the first to come
        // has it.
        states.copyFrom(new SaveStates(dataFolder, id), Optional.of(build));
        boolean ofChosenId =
                Cartridges.BUILT_IN.contains(id) || (Files.exists(noteOf(id)) && Files.size(noteOf(id)) == 0);
        if (!ofChosenId && Files.exists(SaveStore.file(dataFolder, id))) {
            copySave(id, name, Files.notExists(noteOf(id)));
            note(id, List.of("taken over"));
        }
    }

    /** Makes another name's save this one's, or only one of the copies that the player can bring back. */
    private void copySave(String from, String to, boolean asOwn) throws IOException {
        Path source = SaveStore.file(dataFolder, from);
        Path own = SaveStore.file(dataFolder, to);
        if (Files.exists(source)) {
            boolean taken = asOwn && Files.notExists(own);
            Path target = taken ? own : SaveStore.copyOf(own, Digest.of(from.getBytes(UTF_8)));
            AtomicFile.write(target, out -> Files.copy(source, out));
            if (!taken) {
                notice.accept("There is a save that may be this game's. " + SaveStore.IN_THE_MENU);
            }
        }
    }

    private static String name(String id, String place) {
        return id + "\n" + place;
    }

    private Path noteOf(String name) {
        return dataFolder.resolve("owners").resolve(SaveFormat.fileName(name).replace(".sav", ".txt"));
    }

    private void note(String name, List<String> lines) throws IOException {
        byte[] text = String.join("\n", lines).getBytes(UTF_8);
        if (Files.notExists(noteOf(name)) || !Arrays.equals(text, Files.readAllBytes(noteOf(name)))) {
            AtomicFile.write(noteOf(name), text);
        }
    }

    private List<List<String>> notes() throws IOException {
        List<List<String>> notes = new ArrayList<>();
        File[] files = dataFolder.resolve("owners").toFile().listFiles((folder, name) -> name.endsWith(".txt"));
        for (File note : Objects.requireNonNullElse(files, new File[0])) {
            notes.add(
                    new String(Files.readAllBytes(note.toPath()), UTF_8).lines().toList());
        }
        return notes;
    }
}
