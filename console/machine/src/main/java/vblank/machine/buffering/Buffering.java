package vblank.machine.buffering;

import vblank.machine.model.Mode;

/** A way of getting finished frames to the beam. */
public sealed interface Buffering permits SingleBuffer, CopyingBuffer, PageFlipping, TripleBuffer {
    static Buffering of(Mode mode) {
        return switch (mode) {
            case SINGLE -> new SingleBuffer();
            case COPY -> new CopyingBuffer();
            case FLIP -> new PageFlipping();
            case TRIPLE -> new TripleBuffer();
        };
    }

    /** The cartridge's {@code draw} has returned. */
    void handOver(Display display);

    /** The beam is starting line 120, whatever the CPU is in the middle of. */
    default void verticalBlank(Display display) {}
}
