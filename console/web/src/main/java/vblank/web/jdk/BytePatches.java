package vblank.web.jdk;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import vblank.web.patch.Patches;

/** What the readers of assets use. */
final class BytePatches {
    private BytePatches() {}

    @Patches(ByteBuffer.class)
    static final class OfByteBuffer {
        public static ByteBuffer slice(ByteBuffer bytes, int index, int length) {
            Objects.checkFromIndexSize(index, length, bytes.limit());
            return bytes.duplicate()
                    .position(index)
                    .limit(index + length)
                    .slice()
                    .order(ByteOrder.BIG_ENDIAN);
        }
    }

    @Patches(Integer.class)
    static final class OfInteger {
        public static int parseUnsignedInt(String text) {
            return parseUnsignedInt(text, 10);
        }

        public static int parseUnsignedInt(String text, int radix) {
            long value = Long.parseLong(text, radix);
            if (text.startsWith("-") || value >>> Integer.SIZE != 0) {
                throw new NumberFormatException("For input string: \"" + text + "\"");
            }
            return (int) value;
        }
    }
}
