package vblank.host.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.FileTrouble;

class AtomicFileTest {
    private static final byte[] NEW = "new".getBytes(UTF_8);

    @TempDir
    Path folder;

    @Test
    void makesMissingFolders() throws IOException {
        Path file = folder.resolve("my games/saves/a");
        AtomicFile.write(file, NEW);
        assertEquals("new", Files.readString(file));
    }

    @Test
    void theOldFileStandsUntilTheCommit() throws IOException {
        Path file = old();
        try (AtomicFile atomic = AtomicFile.open(file)) {
            atomic.stream().write(NEW);
            atomic.patch(0, "f".getBytes(UTF_8));
            atomic.stream().write('!');
            assertEquals("old", Files.readString(file));
            atomic.commit();
        }
        assertEquals("few!", Files.readString(file));
        assertEquals(List.of("a"), names());
    }

    @Test
    void aFailureHalfWayLosesNothingAndLeavesNothing() throws IOException {
        Path file = old();
        assertThrows(
                IOException.class,
                () -> AtomicFile.write(file, out -> {
                    out.write(new byte[200_000]);
                    throw new IOException("gave up");
                }));
        assertEquals("old", Files.readString(file));
        assertEquals(List.of("a"), names());
    }

    @Test
    void aFailureThatTheWriterSwallowsStillStopsTheCommit() throws IOException {
        Path file = old();
        IOException e = assertThrows(
                IOException.class,
                () -> AtomicFile.write(file, out -> {
                    Thread.currentThread().interrupt(); // Makes the next write fail.
                    new PrintStream(out, false, UTF_8).write(new byte[200_000], 0, 200_000);
                    assertTrue(Thread.interrupted());
                }));
        assertTrue(e.getMessage().startsWith("Cannot write " + file), e.getMessage());
        assertEquals("old", Files.readString(file));
        assertEquals(List.of("a"), names());
    }

    @Test
    void anErrorNamesTheFileAndTheCause() throws IOException {
        assertEquals("Cannot write " + folder + ": it is a folder", refusal(folder));
        Path under = old().resolve("b");
        assertEquals("Cannot write " + under + ": " + old() + " is in the way and is not a folder", refusal(under));
        assertEquals("the disk is full", FileTrouble.reason(new IOException("No space left on device")));
        assertEquals(
                "the disk is read-only",
                FileTrouble.reason(new FileSystemException("a", null, "Read-only file system")));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReadOnlyFolderLosesNothing() throws IOException {
        Path file = old();
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-x------"));
        assumeFalse(Files.isWritable(folder), "root may write anywhere");
        assertTrue(refusal(file).contains("permission is denied"));
        assertEquals("old", Files.readString(file));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALinkAndPermissionsAreKept() throws IOException {
        Path file = Files.setPosixFilePermissions(old(), PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("a"));
        AtomicFile.write(link, NEW);
        assertTrue(Files.isSymbolicLink(link));
        assertEquals("new", Files.readString(file));
        assertEquals("rw-r-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));

        Path circle = Files.createSymbolicLink(folder.resolve("circle"), Path.of("circle"));
        assertTrue(refusal(circle).endsWith("in a circle"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aPipeIsWrittenThroughAndNotReplaced() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertEquals(0, new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor());
        CompletableFuture<String> read = CompletableFuture.supplyAsync(() -> {
            try {
                return Files.readString(pipe);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        AtomicFile.write(pipe, NEW);
        assertEquals("new", read.get());
        assertFalse(Files.isRegularFile(pipe));
    }

    @Test
    void sweepingTakesOnlyStaleTemporaryFiles() throws IOException {
        Files.setLastModifiedTime(old(), FileTime.fromMillis(0));
        Files.setLastModifiedTime(Files.createFile(folder.resolve(".vblank-1.tmp")), FileTime.fromMillis(0));
        Files.createFile(folder.resolve(".vblank-2.tmp"));
        AtomicFile.sweep(folder);
        assertEquals(List.of(".vblank-2.tmp", "a"), names());
    }

    private Path old() throws IOException {
        return Files.writeString(folder.resolve("a"), "old");
    }

    private List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    private static String refusal(Path file) {
        return assertThrows(IOException.class, () -> AtomicFile.write(file, NEW))
                .getMessage();
    }
}
