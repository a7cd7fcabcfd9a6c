package vblank.cartridge.assets.picture;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Bytes;

/** Reads a TGA in grey or true colour, plain or in runs, which is how BMFont saves its pages unless it is told otherwise. */
final class TgaImage {
    private static final int HEADER = 18;
    private static final int IN_RUNS = 8;

    private TgaImage() {}

    static ArgbImage read(byte[] file, String name) throws AssetException {
        if (file.length < HEADER + 1 || HEADER + (file[0] & 0xFF) > file.length) {
            throw AssetException.damaged(name, "it ends too soon");
        }
        int type = file[2] & ~IN_RUNS;
        int depth = file[16];
        if (file[1] != 0 || !(type == 3 ? depth == 8 : type == 2 && (depth == 24 || depth == 32))) {
            throw new AssetException(name + " is not a TGA in grey or in 24 or 32 bits. Export it as PNG.");
        }
        ByteBuffer in = Bytes.littleEndian(file).position(HEADER + (file[0] & 0xFF));
        var picture = new ArgbImage(in.getChar(12), in.getChar(14), name);
        int[] argb = picture.argb;
        try {
            for (int at = 0; at < argb.length; ) {
                // A packet's top bit says whether it repeats one pixel. The others are its length, less one.
                int packet = (file[2] & IN_RUNS) == 0 ? 0 : in.get();
                for (int i = 0; i <= (packet & 0x7F) && at < argb.length; i++, at++) {
                    argb[at] = packet < 0 && i > 0 ? argb[at - 1] : pixel(in, depth);
                }
            }
        } catch (BufferUnderflowException e) {
            throw AssetException.damaged(name, "it ends too soon");
        }
        if ((file[17] & 0x0F) == 0 && Arrays.stream(argb).allMatch(pixel -> pixel >>> 24 == 0)) {
            picture.recolour(pixel -> 0xFF000000 | pixel); // The fourth byte was only padding.
        }
        return picture.flipped(false, (file[17] & 0x10) != 0, (file[17] & 0x20) == 0, name);
    }

    private static int pixel(ByteBuffer in, int depth) {
        return switch (depth) {
            case 8 -> 0xFF000000 | (in.get() & 0xFF) * 0x010101;
            case 24 -> 0xFF000000 | in.getChar() | (in.get() & 0xFF) << 16;
            default -> in.getInt();
        };
    }
}
