package vblank.host.driving;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Passes what a cartridge prints on to the terminal, and keeps the end of it for the lab. */
public final class Printout extends PrintStream {
    private static final int KEPT = 16_000;

    private final Tail tail;

    public Printout(PrintStream terminal) {
        this(new Tail(terminal));
    }

    private Printout(Tail tail) {
        super(tail, true, StandardCharsets.UTF_8);
        this.tail = tail;
    }

    /** The bytes printed so far, which tells a reader whether the text has changed. */
    public long length() {
        return tail.length();
    }

    /** The last few pages of text. */
    public String text() {
        return tail.text();
    }

    private static final class Tail extends OutputStream {
        private final PrintStream terminal;
        private final byte[] ring = new byte[KEPT];
        private long length;

        Tail(PrintStream terminal) {
            this.terminal = terminal;
        }

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int count) {
            synchronized (this) {
                for (int i = 0; i < count; i++) {
                    ring[(int) (length++ % KEPT)] = bytes[offset + i];
                }
            }
            // Outside the lock, so that a blocked terminal cannot freeze the window; as text, for its own encoding.
            terminal.print(new String(bytes, offset, count, StandardCharsets.UTF_8));
            terminal.flush();
        }

        synchronized long length() {
            return length;
        }

        synchronized String text() {
            byte[] bytes = new byte[(int) Math.min(length, KEPT)];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = ring[(int) ((length - bytes.length + i) % KEPT)];
            }
            return new String(bytes, StandardCharsets.UTF_8);
        }
    }
}
