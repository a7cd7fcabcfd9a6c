package vblank.machine.threads;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vblank.machine.clock.Scanner;
import vblank.machine.model.Beam;
import vblank.machine.video.VideoChip;

/** Scans for the video chip on a thread of its own, as far as the CPU's virtual time allows and no further. */
final class VideoThread implements Scanner {
    /** Raised by the CPU: every write that a dot before this one can see has landed. */
    private final Progress allowed = new Progress();

    /** Raised by this thread: every dot before this one has been read. */
    private final Progress read = new Progress();

    /** Raised by this thread: the listeners have had this many pictures. */
    private final Progress delivered = new Progress();

    private final Consumer<Throwable> onFailure;
    private @Nullable Thread thread;

    VideoThread(Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
    }

    Scanner start(VideoChip chip) {
        thread = Threads.start("vblank-video", 0, () -> scan(chip), onFailure.andThen(failure -> powerOff()));
        return this;
    }

    private void scan(VideoChip chip) {
        long dot = 0;
        while (allowed.await(dot + 1)) {
            long blank = Beam.nextStartOf(Beam.BLANK_LINE, dot + 1);
            dot = Math.min(allowed.get(), blank);
            chip.readTo(dot);
            read.raiseTo(dot);
            if (dot == blank) {
                chip.finishPicture(dot);
                delivered.raiseTo(Beam.refresh(dot) + 1);
            }
        }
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
        // A picture is delivered at line 120, which is 40 dots after its last byte is read.
        long pictures = Beam.refresh(dot + Beam.DOTS_PER_REFRESH - Beam.BLANK_DOT);
        return readTo(dot) && delivered.await(pictures);
    }

    void powerOff() {
        allowed.close();
        read.close();
        delivered.close();
    }

    void join() throws InterruptedException {
        if (thread != null) {
            thread.join();
        }
    }
}
