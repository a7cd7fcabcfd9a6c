package vblank.machine.threads;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vblank.machine.clock.Scanner;
import vblank.machine.video.VideoChip;

/** The video chip itself or its thread, whichever is scanning. It is switched while the machine stands still. */
final class SwitchedScanner implements Scanner {
    private @Nullable VideoChip chip;

    /** Any thread may read it, to power off. */
    private volatile @Nullable VideoThread thread;

    Scanner of(VideoChip video) {
        chip = video;
        return this;
    }

    void useThread(long dot, Consumer<Throwable> onFailure) {
        if (thread == null) {
            thread = new VideoThread(Objects.requireNonNull(chip), dot, onFailure);
        }
    }

    /** Ends the thread, if there is one, and waits for it. */
    void useChip() {
        Optional.ofNullable(thread).ifPresent(VideoThread::end);
        thread = null;
    }

    void powerOff() {
        Optional.ofNullable(thread).ifPresent(VideoThread::powerOff);
    }

    @Override
    public boolean readTo(long dot) {
        return scanning().readTo(dot);
    }

    @Override
    public boolean finishPicture(long dot) {
        return scanning().finishPicture(dot);
    }

    @Override
    public boolean settleAt(long dot) {
        return scanning().settleAt(dot);
    }

    private Scanner scanning() {
        VideoThread running = thread;
        return running == null ? Objects.requireNonNull(chip) : running;
    }
}
