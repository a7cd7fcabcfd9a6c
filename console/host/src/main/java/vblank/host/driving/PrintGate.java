package vblank.host.driving;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Counts what a cartridge prints, and passes it on unless it is being printed again in a seek. */
final class PrintGate extends PrintStream {
    private final PrintStream target;
    private final long[] count = {0};
    private boolean open = true;

    PrintGate(PrintStream target) {
        super(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        this.target = target;
    }

    void open(boolean on) {
        open = on;
    }

    /** The bytes so far, in an array that a snapshot can hold. */
    long[] count() {
        return count;
    }

    /** All text arrives here. It goes on as text, so that a terminal gets its own encoding. */
    @Override
    public void write(byte[] bytes, int offset, int length) {
        count[0] += length;
        if (open) {
            target.print(new String(bytes, offset, length, StandardCharsets.UTF_8));
        }
    }
}
