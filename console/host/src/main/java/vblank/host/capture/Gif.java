package vblank.host.capture;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import vblank.host.files.AtomicFile;

/**
 * Writes refreshes to a looping GIF as they come, at true speed. One thread uses it at a time.
 *
 * <pre>{@code
 * try (Gif gif = Gif.open(path, 3)) {
 *     for (int[] picture : refreshes) gif.add(picture);
 *     gif.finish(); // without this, closing writes no file
 * }
 * }</pre>
 *
 * <p>A GIF counts in hundredths of a second, and viewers slow down a picture that lasts under two. So where every
 * refresh differs, five in six are kept. They are kept whole, never blended, so a tear stays a tear.
 */
public final class Gif implements Closeable {
    private static final int SHORTEST = 2;

    /** A picture, and the hundredth of a second at which it appears. */
    private static final class Shot {
        final int[] picture;
        final long start;

        Shot(int[] picture, long start) {
            this.picture = picture;
            this.start = start;
        }
    }

    private final AtomicFile file;
    private final GifEncoder encoder;

    /** The last two pictures wait here, since the end of the recording may yet change how long they last. */
    private final Deque<Shot> waiting = new ArrayDeque<>();

    private long refreshes;

    private Gif(AtomicFile file, int scale) {
        this.file = file;
        encoder = new GifEncoder(file.stream(), scale);
    }

    /** Starts a file in which each pixel is a square of {@code scale} pixels, from 1 to 16. */
    public static Gif open(Path file, int scale) throws IOException {
        Pictures.checkScale(scale);
        return new Gif(AtomicFile.open(file), scale);
    }

    /** Adds the next sixtieth of a second. The picture is copied. */
    public void add(int[] picture) throws IOException {
        Pictures.check(picture);
        if (waiting.isEmpty()) {
            waiting.add(new Shot(picture.clone(), 0));
        } else if (!Arrays.equals(picture, waiting.getLast().picture)) {
            long start = Math.max(now(), waiting.getLast().start + SHORTEST);
            // In three-hundredths of a second, a refresh is 5. A picture that would come a whole refresh late takes
            // the place of the one before it.
            if (3 * start - 5 * refreshes >= 5) {
                start = waiting.removeLast().start;
            } else if (waiting.size() == 2) {
                writeFirst(waiting.getLast().start);
            }
            waiting.add(new Shot(picture.clone(), start));
        }
        refreshes++;
    }

    /** Ends the recording on its last picture and puts the file in place. With no refreshes, it is one black one. */
    public void finish() throws IOException {
        if (waiting.isEmpty()) {
            add(new int[Pictures.PIXELS]);
        }
        Shot last = waiting.removeLast();
        long start = Math.min(last.start, now() - SHORTEST);
        if (!waiting.isEmpty() && start - waiting.getFirst().start < SHORTEST) {
            start = waiting.removeFirst().start;
        } else if (!waiting.isEmpty()) {
            writeFirst(start);
        }
        encoder.write(last.picture, now() - start);
        encoder.end();
        file.commit();
    }

    /** Throws away a recording that was not finished. */
    @Override
    public void close() throws IOException {
        encoder.dispose();
        file.close();
    }

    private void writeFirst(long end) throws IOException {
        Shot first = waiting.removeFirst();
        encoder.write(first.picture, end - first.start);
    }

    /** The length so far, to the nearest hundredth of a second. */
    private long now() {
        return (5 * refreshes + 1) / 3;
    }
}
