package vblank.host.capture;

import static vblank.api.Screen.HEIGHT;
import static vblank.api.Screen.WIDTH;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import vblank.host.files.AtomicFile;

/** Writes one picture as a true-colour PNG. */
public final class Png {
    private Png() {}

    public static void write(Path file, int[] picture) throws IOException {
        write(file, picture, 1);
    }

    /** Each pixel becomes a square of {@code scale} pixels, from 1 to 16. */
    public static void write(Path file, int[] picture, int scale) throws IOException {
        AtomicFile.write(file, encode(picture, scale));
    }

    /** The bytes that {@link #write(Path, int[], int)} writes. */
    public static byte[] encode(int[] picture, int scale) {
        Pictures.check(picture);
        Pictures.checkScale(scale);
        var image = new BufferedImage(WIDTH * scale, HEIGHT * scale, BufferedImage.TYPE_3BYTE_BGR);
        byte[] samples = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        int at = 0;
        for (int y = 0; y < HEIGHT * scale; y++) {
            for (int x = 0; x < WIDTH * scale; x++) {
                int rgb = picture[y / scale * WIDTH + x / scale];
                samples[at++] = (byte) rgb;
                samples[at++] = (byte) (rgb >> 8);
                samples[at++] = (byte) (rgb >> 16);
            }
        }
        var bytes = new ByteArrayOutputStream();
        // Left to itself, ImageIO would buffer in a temporary file.
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
