package vblank.cartridge.assets;

import java.io.ByteArrayOutputStream;
import java.util.Random;

/** Damages a file as disks, downloads and fingers do. */
public final class Mutations {
    private Mutations() {}

    /** One to three changed, added, dropped or repeated stretches of bytes. */
    public static byte[] of(byte[] file, long seed) {
        var random = new Random(seed);
        byte[] bytes = file;
        for (int edits = 1 + random.nextInt(3); edits > 0 && bytes.length > 0; edits--) {
            int at = random.nextInt(bytes.length);
            int stretch = Math.min(bytes.length - at, 1 + random.nextInt(12));
            var out = new ByteArrayOutputStream();
            out.write(bytes, 0, at);
            switch (random.nextInt(8)) {
                case 0 -> out.write(random.nextInt(256));
                case 1 -> at += stretch;
                case 2 -> out.write(bytes, at, stretch);
                case 3 -> out.write("\\\"=:#\n\r u0".charAt(random.nextInt(10)));
                default -> out.write(bytes[at++] ^ (1 << random.nextInt(8)));
            }
            out.write(bytes, at, bytes.length - at);
            bytes = out.toByteArray();
        }
        return bytes;
    }
}
