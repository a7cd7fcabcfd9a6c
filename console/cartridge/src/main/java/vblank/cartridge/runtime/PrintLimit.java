package vblank.cartridge.runtime;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Passes on what a cartridge prints, up to a limit. The rest is dropped, so that the run itself is as it would be. */
final class PrintLimit extends OutputStream {
    /** A second, on the default clock. */
    private static final long CYCLES = 18_000_000;

    private static final int MOST_BYTES = 1_000_000;
    private static final int MOST_PRINTS = 50_000;

    private static long period;
    private static long bytes;
    private static long prints;

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] text, int offset, int length) {
        pass(text, offset, length);
    }

    private static void pass(byte[] text, int offset, int length) {
        if (Hooks.METER.now() / CYCLES != period) {
            period = Hooks.METER.now() / CYCLES;
            bytes = 0;
            prints = 0;
        }
        if (isOver()) {
            return;
        }
        Hooks.SOCKET.out().print(new String(text, offset, length, StandardCharsets.UTF_8));
        bytes += length;
        prints++;
        if (isOver()) {
            Hooks.SOCKET
                    .out()
                    .println(
                            "\n[Some output is left out here. A cartridge may print 50,000 times or 1 MB in 18 million cycles.]");
        }
    }

    private static boolean isOver() {
        return bytes >= MOST_BYTES || prints >= MOST_PRINTS;
    }

    @Override
    public void flush() {
        if (!isOver()) {
            Hooks.SOCKET.out().flush();
        }
    }
}
