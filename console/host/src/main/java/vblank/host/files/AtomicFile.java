package vblank.host.files;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.FileTrouble;

/**
 * Writes a file so that it is always whole: the old contents or the new. The bytes go to a temporary file beside the
 * target, are forced to disk, and take the target's place in one move. Missing folders are made.
 *
 * <pre>{@code
 * AtomicFile.write(path, bytes);
 * AtomicFile.write(path, out -> ImageIO.write(picture, "png", out));
 *
 * try (AtomicFile file = AtomicFile.open(path)) {
 *     file.stream().write(bytes); // for as long as it takes
 *     file.commit(); // without this, closing leaves the old file as it was
 * }
 * }</pre>
 *
 * <p>A symbolic link stays a link, and the file it leads to is replaced. A device or a pipe is written directly. Every
 * failure is an {@link IOException} whose message is fit to show: "Cannot write FILE: the disk is full".
 */
public final class AtomicFile implements Closeable {
    private static final int MAX_LINKS = 40;

    /** Writes the contents of a file. It need not flush or close the stream. */
    @FunctionalInterface
    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Path name;
    private final Path target;
    private final @Nullable Path temporary;
    private final FileChannel channel;
    private final OutputStream stream = new BufferedOutputStream(new ChannelStream(), 1 << 16);

    /** Kept so that a writer that swallows exceptions, as {@code PrintStream} does, cannot commit half a file. */
    private @Nullable IOException failure;

    private AtomicFile(Path name, Path target, @Nullable Path temporary, FileChannel channel) {
        this.name = name;
        this.target = target;
        this.temporary = temporary;
        this.channel = channel;
    }

    public static void write(Path file, byte[] bytes) throws IOException {
        write(file, out -> out.write(bytes));
    }

    public static void write(Path file, Contents contents) throws IOException {
        try (AtomicFile atomic = open(file)) {
            try {
                contents.writeTo(atomic.stream());
            } catch (IOException e) {
                // Libraries wrap the stream's failure in vaguer words of their own.
                throw atomic.failure != null ? atomic.failure : e;
            }
            atomic.commit();
        }
    }

    /** Starts a file that is written bit by bit. A place that cannot be written is refused now, not at the end. */
    public static AtomicFile open(Path file) throws IOException {
        try {
            if (Files.isDirectory(file)) throw new IOException("it is a folder");
            Path target = followLinks(file.toAbsolutePath());
            boolean exists = Files.exists(target);
            if (exists && (isOpenStream(target) || !Files.isRegularFile(target))) {
                return new AtomicFile(file, target, null, FileChannel.open(target, WRITE, APPEND));
            }
            if (exists && !Files.isWritable(target)) throw new AccessDeniedException(target.toString());
            Path folder = target.getParent();
            if (folder != null && !Files.isDirectory(folder)) Files.createDirectories(folder);
            String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
            Path temporary = target.resolveSibling(".vblank-" + unique + ".tmp");
            // This runs after the shutdown hooks, so they can still commit.
            temporary.toFile().deleteOnExit();
            return new AtomicFile(file, target, temporary, FileChannel.open(temporary, WRITE, CREATE_NEW));
        } catch (IOException e) {
            throw explain(file, e);
        }
    }

    /** Deletes the temporary files that killed processes have left in a folder, once they are a day old. */
    public static void sweep(Path folder) {
        Instant stale = Instant.now().minus(Duration.ofDays(1));
        try (DirectoryStream<Path> leftovers = Files.newDirectoryStream(folder, ".vblank-*.tmp")) {
            for (Path file : leftovers) {
                if (Files.getLastModifiedTime(file).toInstant().isBefore(stale)) Files.delete(file);
            }
        } catch (IOException | DirectoryIteratorException untidy) {
            // The folder may not exist yet, and a file that stays does no harm.
        }
    }

    /** A buffered stream into the new file. Closing it only flushes it. */
    public OutputStream stream() {
        return stream;
    }

    /** Replaces bytes already written, such as a length in a header. A device cannot go back, so there it does nothing. */
    public void patch(long position, byte[] bytes) throws IOException {
        if (temporary == null) return;
        stream.flush();
        try {
            ByteBuffer buffer = ByteBuffer.wrap(bytes);
            while (buffer.hasRemaining()) channel.write(buffer, position + buffer.position());
        } catch (IOException e) {
            throw fail(e);
        }
    }

    /** Puts the new file in the old one's place. */
    public void commit() throws IOException {
        if (failure != null) throw failure;
        stream.flush();
        try {
            if (temporary != null) channel.force(true);
            channel.close();
            if (temporary == null) return;
            keepPermissions(temporary);
            BusyFile.HERE.replace(() -> Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE));
        } catch (IOException e) {
            throw fail(e);
        }
    }

    /** Throws away whatever has not been committed. */
    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            if (temporary != null) Files.deleteIfExists(temporary);
        }
    }

    private void keepPermissions(Path replacement) {
        PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (old == null || !Files.exists(target)) return;
        try {
            Files.setPosixFilePermissions(replacement, old.readAttributes().permissions());
        } catch (IOException unsupported) {
            // A memory stick or a network share may have no permissions to keep.
        }
    }

    private static Path followLinks(Path path) throws IOException {
        for (int links = 0; Files.isSymbolicLink(path) && !isOpenStream(path); links++) {
            if (links == MAX_LINKS) throw new IOException("its links lead round in a circle");
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return path;
    }

    /** Such as /dev/stdout: it may lead to a plain file, but one that the shell holds open. */
    static boolean isOpenStream(Path path) {
        return path.startsWith("/dev/fd")
                || path.startsWith("/dev/stdout")
                || path.startsWith("/dev/stderr")
                || path.startsWith("/proc");
    }

    private IOException fail(IOException cause) {
        failure = explain(name, cause);
        return failure;
    }

    private static IOException explain(Path file, IOException cause) {
        return new IOException("Cannot write " + file + ": " + FileTrouble.reason(cause), cause);
    }

    private final class ChannelStream extends OutputStream {
        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                ByteBuffer buffer = ByteBuffer.wrap(bytes, offset, length);
                while (buffer.hasRemaining()) channel.write(buffer);
            } catch (IOException e) {
                throw fail(e);
            }
        }
    }
}
