package vblank.host.save;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vblank.api.Memory;
import vblank.cartridge.rom.FileTrouble;
import vblank.host.files.AtomicFile;
import vblank.host.files.Digest;

/**
 * One game's save RAM on disk. The file is only ever replaced by what was made from it, unless a copy is kept first. A run
 * that has parted from the file, because another window has saved since, steps aside and saves to a copy of its own.
 * Trouble with the file never stops the game: it is reported, and nothing is destroyed.
 */
public final class SaveStore implements AutoCloseable {
    static final String IN_THE_MENU = "See \"Bring back a saved game\" in the menu.";

    private static final Duration BETWEEN_WRITES = Duration.ofMillis(500);
    private static final String LEFT_ALONE = " It has been left as it is, and this game will not be saved.";
    private static final String KEPT = ".kept-";

    private record Aside(Path file, String why) {}

    private final Path file;
    private final Duration betweenWrites;
    private final Consumer<String> report;
    private SaveWriter writer;
    private boolean writable;
    private boolean doubting;

    /** Replaced by the CPU thread and read by any. The array itself never changes. */
    private volatile byte[] ram = new byte[Memory.SAVE_SIZE];

    /** The file as this store last read or wrote it. Guarded, like the file, by {@link SaveLock}. */
    private byte[] known = {};

    private volatile @Nullable Aside aside;

    SaveStore(Path file, Duration betweenWrites, Consumer<String> report) {
        this.file = file;
        this.betweenWrites = betweenWrites;
        this.report = report;
        writer = new SaveWriter(this::write, betweenWrites, report);
        writable = load();
    }

    /**
     * Reads a game's save, if it has one. No file is made until the game changes its save RAM.
     *
     * @param name from {@link SaveOwners}
     * @param report gets messages for the user, on this thread or the one that writes
     */
    public static SaveStore open(Path dataFolder, String name, Consumer<String> report) {
        AtomicFile.sweep(dataFolder.resolve("saves"));
        return new SaveStore(file(dataFolder, name), BETWEEN_WRITES, report);
    }

    static Path file(Path dataFolder, String name) {
        return dataFolder.resolve("saves").resolve(SaveFormat.fileName(name));
    }

    public Path file() {
        return file;
    }

    static Path copyOf(Path file, String mark) {
        return file.resolveSibling(file.getFileName() + KEPT + mark);
    }

    /** A copy of the newest save RAM, written yet or not. */
    public byte[] ram() {
        return ram.clone();
    }

    /** Takes the save RAM that a run has made from some other. It returns at once, and the file follows. */
    public void saveChanged(byte[] before, byte[] after) {
        if (!Arrays.equals(before, ram) && !Arrays.equals(after, ram)) {
            if (doubting) {
                stepAside("The replay did not lead to your saved game, so this run saves to a copy until a reset.");
            } else if (keepCopy() && aside == null) {
                report.accept("The saved game has gone back too, and the later one is kept. " + IN_THE_MENU);
            }
        }
        doubting = false;
        take(after);
    }

    /** For a replay on a new build, which nobody meant to change the saved game: unless it has led there, it steps aside. */
    public void doubtNextChange() {
        doubting = true;
    }

    /** Why this run saves to a copy, if it does. */
    public Optional<String> whyAside() {
        return Optional.ofNullable(aside).map(Aside::why);
    }

    /** Steps aside if another window has saved. A write does so by itself; this is for telling the player sooner. */
    public void lookForOthers() {
        try {
            if (writable && Files.exists(file)) {
                SaveLock.holding(file, this::stepAsideForOthers);
            }
        } catch (IOException unreadable) {
            // The next write will say so.
        }
    }

    /** For a new run: goes back to the saved game, if this store has parted from it. */
    public void rejoin() {
        doubting = false;
        lookForOthers();
        if (aside != null) {
            writer.close();
            writer = new SaveWriter(this::write, betweenWrites, report);
            aside = null;
            ram = new byte[Memory.SAVE_SIZE];
            writable = load();
        }
    }

    /** The copies that have been kept, newest first. */
    public List<Path> kept() {
        try (Stream<Path> all = Files.list(file.resolveSibling("."))) {
            return all.filter(copy -> copy.getFileName().toString().startsWith(file.getFileName() + KEPT))
                    .sorted(Comparator.comparingLong(copy -> -copy.toFile().lastModified()))
                    .toList();
        } catch (IOException noFolder) {
            return List.of();
        }
    }

    /** Makes any save file the saved game, and keeps the one that it replaces. */
    public boolean bringBack(Path copy) {
        try {
            if (SaveFormat.decode(read(copy)) instanceof SaveFormat.Whole whole) {
                byte[] bytes = new byte[Memory.SAVE_SIZE];
                whole.ram().get(bytes);
                rejoin();
                keepCopy();
                take(bytes);
                return true;
            }
            report.accept(copy + " is not a save, or is damaged, or comes from a newer Vblank.");
        } catch (IOException e) {
            report.accept("Cannot read the save " + copy + ": " + FileTrouble.reason(e) + ".");
        }
        return false;
    }

    /** Writes what is still unwritten, and ends the thread. */
    @Override
    public void close() {
        writer.close();
    }

    private void take(byte[] changed) {
        if (!Arrays.equals(changed, ram)) {
            ram = changed.clone();
            if (writable) {
                writer.submit(ram);
            }
        }
    }

    /** Gives whether there was anything to keep. If it cannot be kept, the file is left alone instead. */
    private boolean keepCopy() {
        if (!writable || Arrays.equals(ram, new byte[Memory.SAVE_SIZE])) {
            return false;
        }
        try {
            AtomicFile.write(copyOf(file, Digest.of(ram)), SaveFormat.encode(ram));
        } catch (IOException e) {
            stepAside(e.getMessage() + ". Your saved game stays as it is.");
        }
        return true;
    }

    private void write(byte[] newest) throws IOException {
        byte[] bytes = SaveFormat.encode(newest);
        SaveLock.holding(file, () -> {
            stepAsideForOthers();
            Aside parted = aside;
            AtomicFile.write(parted == null ? file : parted.file(), bytes);
            known = parted == null ? bytes : known;
        });
    }

    private void stepAsideForOthers() throws IOException {
        if (Files.exists(file) && !Arrays.equals(read(file), known)) {
            stepAside("Another window is saving this game, so this one saves to a copy. " + IN_THE_MENU);
        }
    }

    private synchronized void stepAside(String why) {
        if (aside == null) {
            aside = new Aside(
                    copyOf(file, Long.toHexString(ThreadLocalRandom.current().nextLong())), why);
            report.accept(why);
        }
    }

    private static byte[] read(Path save) throws IOException {
        try (InputStream in = Files.newInputStream(save)) {
            return in.readNBytes(SaveFormat.SIZE + 1);
        }
    }

    /** Returns whether the file's place may be written. */
    private boolean load() {
        if (Files.notExists(file)) return true;
        try {
            known = read(file);
        } catch (IOException e) {
            report.accept("Cannot read the save " + file + ": " + FileTrouble.reason(e) + "." + LEFT_ALONE);
            return false;
        }
        SaveFormat.Reading reading = SaveFormat.decode(known);
        if (reading instanceof SaveFormat.Newer newer) {
            report.accept("The save " + file + " is version " + newer.version() + ", and this Vblank reads version "
                    + SaveFormat.VERSION + "." + LEFT_ALONE + " Update Vblank, or move the file away to start afresh.");
            return false;
        }
        if (reading instanceof SaveFormat.Damaged damaged) return keepDamaged(damaged.how());
        ((SaveFormat.Whole) reading).ram().get(ram);
        if (kept().stream()
                .anyMatch(copy -> copy.toFile().lastModified() > file.toFile().lastModified())) {
            report.accept("Another run has saved to a copy since this save was made. " + IN_THE_MENU);
        }
        return true;
    }

    private boolean keepDamaged(String how) {
        String news = "The save " + file + " is damaged: " + how + ".";
        Path kept = file.resolveSibling(file.getFileName() + ".damaged");
        for (int n = 2; Files.exists(kept, LinkOption.NOFOLLOW_LINKS); n++) {
            kept = file.resolveSibling(file.getFileName() + ".damaged-" + n);
        }
        try {
            Files.move(file, kept);
        } catch (IOException e) {
            report.accept(news + " It cannot be set aside: " + FileTrouble.reason(e) + "." + LEFT_ALONE);
            return false;
        }
        report.accept(news + " It has been kept as " + kept.getFileName() + ", and the game starts afresh.");
        return true;
    }
}
