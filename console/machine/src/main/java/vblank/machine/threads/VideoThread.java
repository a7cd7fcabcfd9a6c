package vblank.machine.threads;

import java.util.function.Consumer;
import vblank.machine.clock.Scanner;
import vblank.machine.model.Beam;
import vblank.machine.video.VideoChip;

/** Scans for the video chip on a thread of its own, as far as the CPU's virtual time allows and no further. */
final class VideoThread implements Scanner {
    /** Raised by the CPU: every write that a dot before this one can see has landed. */
    private final Progress allowed;

    /** Raised by this thread: every dot before this one has been read. */
    private final Progress read;

    /** Raised by this thread: the listeners have had this many pictures. */
    private final Progress delivered;

    private final Thread thread;

    /** Takes over a chip that has read all before a dot. */
    VideoThread(VideoChip chip, long dot, Consumer<Throwable> onFailure) {
        allowed = new Progress(dot);
        read = new Progress(dot);
        delivered = new Progress(picturesBy(dot - 1));
        thread = Threads.start("vblank-video", 0, () -> scan(chip, dot), onFailure.andThen(failure -> powerOff()));
    }

    private void scan(VideoChip chip, long from) {
        for (long dot = from; ; ) {
            if (dot % Beam.DOTS_PER_REFRESH == Beam.BLANK_DOT) {
                chip.finishPicture(dot);
                delivered.raiseTo(picturesBy(dot));
            }
            if (!allowed.await(dot + 1)) {
                return;
            }
            dot = Math.min(allowed.get(), Beam.nextStartOf(Beam.BLANK_LINE, dot + 1));
            chip.readTo(dot);
            read.raiseTo(dot);
        }
    }

    /** A picture is delivered at line 120, which is 40 dots after its last byte is read. */
    private static long picturesBy(long dot) {
        return Beam.refresh(dot + Beam.DOTS_PER_REFRESH - Beam.BLANK_DOT);
    }

    @Override
    public boolean readTo(long dot) {
        if (dot > allowed.get()) {
            allowed.raiseTo(dot);
        }
        return read.await(dot);
    }

    /** The CPU goes on while the listeners work. */
    @Override
    public boolean finishPicture(long dot) {
        return readTo(dot);
    }

    @Override
    public boolean settleAt(long dot) {
        return readTo(dot) && delivered.await(picturesBy(dot));
    }

    void powerOff() {
        allowed.close();
        read.close();
        delivered.close();
    }

    /** Powers off, and waits for the thread. */
    void end() {
        powerOff();
        Threads.awaitEnd(thread);
    }
}
