package vblank.web.console;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import vblank.cartridge.assets.AssetException;
import vblank.web.PageFiles;
import vblank.web.patch.Substitutes;

/** A PNG picture that the exporter has decoded, in the form that {@code DecodedAssets} writes. */
@Substitutes("vblank.cartridge.assets.PngImage")
final class WebPngImage {
    private final int width;
    private final int[] argb;
    private final int[] table;
    private final int[] indices;

    WebPngImage(byte[] file, String name) throws AssetException {
        try (DataInputStream in =
                new DataInputStream(new ByteArrayInputStream(PageFiles.bytes(PageFiles.decoded(file))))) {
            String trouble = in.readUTF();
            if (!trouble.isEmpty()) {
                throw new AssetException(trouble);
            }
            width = in.readInt();
            argb = numbers(in);
            table = numbers(in);
            indices = numbers(in);
        } catch (IOException e) {
            throw new UncheckedIOException(name, e);
        }
    }

    private static int[] numbers(DataInputStream in) throws IOException {
        int[] numbers = new int[in.readInt()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = in.readInt();
        }
        return numbers;
    }

    int width() {
        return width;
    }

    int height() {
        return argb.length / width;
    }

    int[] argb() {
        return argb.clone();
    }

    boolean indexed() {
        return indices.length > 0;
    }

    int[] table() {
        return table.clone();
    }

    int index(int pixel) {
        return indices[pixel];
    }
}
