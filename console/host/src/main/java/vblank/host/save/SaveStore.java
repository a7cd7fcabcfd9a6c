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
import java.util.function.Consumer;
import java.util.stream.Stream;
import vblank.api.Memory;
import vblank.cartridge.rom.FileTrouble;
import vblank.host.files.AtomicFile;
import vblank.machine.model.Probe;

/**
 * One cartridge's save RAM on disk. Start the machine with {@link #ram()}, attach this as a probe, and close it after
 * the machine has stopped. Trouble with the file never stops the game: it is reported, and nothing is destroyed.
 */
public final class SaveStore implements Probe, AutoCloseable {
    private static final Duration BETWEEN_WRITES = Duration.ofMillis(500);
    private static final String LEFT_ALONE = " It has been left as it is, and this game will not be saved.";

    private static final String KEPT = ".kept-";

    private final Path file;
    private final Consumer<String> report;
    private final SaveWriter writer;
    private final boolean writable;

    /** Replaced by the CPU thread and read by any. The array itself never changes once the store is open. */
    private volatile byte[] ram = new byte[Memory.SAVE_SIZE];

    SaveStore(Path file, Duration betweenWrites, Consumer<String> report) {
        this.file = file;
        this.report = report;
        this.writer = new SaveWriter(bytes -> AtomicFile.write(file, SaveFormat.encode(bytes)), betweenWrites, report);
        this.writable = load();
    }

    /**
     * Reads a cartridge's save, if it has one. No file is made until the cartridge changes its save RAM.
     *
     * @param dataFolder usually {@code DataFolder.locate()}
     * @param report gets messages for the user, on this thread or the one that writes
     */
    public static SaveStore open(Path dataFolder, String id, Consumer<String> report) {
        Path saves = dataFolder.resolve("saves");
        AtomicFile.sweep(saves);
        return new SaveStore(saves.resolve(SaveFormat.fileName(id)), BETWEEN_WRITES, report);
    }

    /** A copy of the newest save RAM, written yet or not, so one store can serve a cartridge across resets. */
    public byte[] ram() {
        return ram.clone();
    }

    public Path file() {
        return file;
    }

    /** Returns at once; the file follows. */
    @Override
    public void saveChanged(byte[] changed) {
        if (changed.length != Memory.SAVE_SIZE) {
            throw new IllegalArgumentException("Save RAM is " + Memory.SAVE_SIZE + " bytes, not " + changed.length);
        }
        if (Arrays.equals(changed, ram)) return;
        ram = changed.clone();
        if (writable) writer.submit(ram);
    }

    /**
     * Replaces the saved game with one that does not follow from it, such as after a rewind. The old one is kept first.
     *
     * @return false if it could not be kept, and so has not been replaced
     */
    public boolean replace(byte[] other) {
        byte[] old = ram;
        if (writable && !Arrays.equals(old, other) && !Arrays.equals(old, new byte[Memory.SAVE_SIZE])) {
            Path copy = file.resolveSibling(
                    file.getFileName() + KEPT + Integer.toHexString(SaveFormat.checksum(SaveFormat.encode(old))));
            try {
                AtomicFile.write(copy, SaveFormat.encode(old));
            } catch (IOException e) {
                report.accept(e.getMessage() + ". Your saved game stays as it is, and this run will not be saved.");
                return false;
            }
        }
        saveChanged(other);
        return true;
    }

    /** The saved games that {@link #replace} has kept, newest first. */
    public List<Path> kept() {
        try (Stream<Path> all = Files.list(file.resolveSibling("."))) {
            return all.filter(copy -> copy.getFileName().toString().startsWith(file.getFileName() + KEPT))
                    .sorted(Comparator.comparingLong(copy -> -copy.toFile().lastModified()))
                    .toList();
        } catch (IOException noFolder) {
            return List.of();
        }
    }

    /** Makes a kept game the saved one again, and keeps the one that it replaces. */
    public boolean bringBack(Path copy) {
        try (InputStream in = Files.newInputStream(copy)) {
            if (SaveFormat.decode(in.readNBytes(SaveFormat.SIZE + 1)) instanceof SaveFormat.Whole whole) {
                byte[] bytes = new byte[Memory.SAVE_SIZE];
                whole.ram().get(bytes);
                return replace(bytes);
            }
            report.accept("The save " + copy + " is damaged, or comes from a newer Vblank.");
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

    /** Returns whether the file's place may be written. */
    private boolean load() {
        if (Files.notExists(file)) return true;
        SaveFormat.Reading reading;
        try (InputStream in = Files.newInputStream(file)) {
            reading = SaveFormat.decode(in.readNBytes(SaveFormat.SIZE + 1));
        } catch (IOException e) {
            report.accept("Cannot read the save " + file + ": " + FileTrouble.reason(e) + "." + LEFT_ALONE);
            return false;
        }
        if (reading instanceof SaveFormat.Newer newer) {
            report.accept("The save " + file + " is version " + newer.version() + ", and this Vblank reads version "
                    + SaveFormat.VERSION + "." + LEFT_ALONE + " Update Vblank, or move the file away to start afresh.");
            return false;
        }
        if (reading instanceof SaveFormat.Damaged damaged) return setAside(damaged.how());
        ((SaveFormat.Whole) reading).ram().get(ram);
        return true;
    }

    private boolean setAside(String how) {
        String news = "The save " + file + " is damaged: " + how + ".";
        Path aside = file.resolveSibling(file.getFileName() + ".damaged");
        for (int n = 2; Files.exists(aside, LinkOption.NOFOLLOW_LINKS); n++) {
            aside = file.resolveSibling(file.getFileName() + ".damaged-" + n);
        }
        try {
            Files.move(file, aside);
        } catch (IOException e) {
            report.accept(news + " It cannot be set aside: " + FileTrouble.reason(e) + "." + LEFT_ALONE);
            return false;
        }
        report.accept(news + " It has been kept as " + aside.getFileName() + ", and the game starts afresh.");
        return true;
    }
}
