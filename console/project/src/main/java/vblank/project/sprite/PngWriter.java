package vblank.project.sprite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import vblank.api.Palette;
import vblank.project.art.Grid;

/** Writes a picture as an indexed PNG whose colour table is the palette, or in true colour if it cannot be one. */
public final class PngWriter {
    private static final int SIGNATURE = 8;
    private static final int HEADER_END = 33;

    /** The chunks that hold the pixels, or make sense only with their old colour table. */
    private static final Set<String> REWRITTEN = Set.of("IHDR", "PLTE", "tRNS", "IDAT", "IEND", "bKGD", "hIST", "sBIT");

    private PngWriter() {}

    /** The other chunks of the file that it replaces, such as its author's name, are carried over. */
    public static byte[] write(Grid grid, Inks inks, byte[] replaced) {
        var encoded = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(encoded)) {
            ImageIO.write(image(grid, inks), "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        byte[] fresh = encoded.toByteArray();
        var file = new ByteArrayOutputStream();
        file.write(fresh, 0, HEADER_END);
        chunks(replaced).stream()
                .filter(chunk -> !REWRITTEN.contains(type(chunk)))
                .forEach(file::writeBytes);
        file.write(fresh, HEADER_END, fresh.length - HEADER_END);
        return file.toByteArray();
    }

    /** False for a PNG that is animated, or has 16 bits to a channel. */
    static boolean canReplace(byte[] png) {
        return png[24] <= 8
                && chunks(png).stream().noneMatch(chunk -> type(chunk).equals("acTL"));
    }

    private static BufferedImage image(Grid grid, Inks inks) {
        int[] table = new int[Palette.SIZE];
        Arrays.setAll(table, i -> i < inks.size() ? inks.argb(Inks.cell(i)) : 0);
        Map<Integer, Integer> slots = new LinkedHashMap<>();
        int[] used = Arrays.stream(grid.cells()).distinct().toArray();
        boolean[] taken = new boolean[Palette.SIZE];
        for (int cell : used) {
            if (cell != Grid.EMPTY && !Inks.isForeign(cell)) {
                slots.put(cell, inks.index(cell));
                taken[inks.index(cell)] = true;
            }
        }
        // Transparency and foreign colours go after the palette, and then in the place of colours that are not used.
        int size = inks.size();
        int spare = size;
        for (int cell : used) {
            if (slots.containsKey(cell)) continue;
            int slot = size < Palette.SIZE ? size++ : --spare;
            while (slot >= 0 && taken[slot]) slot = --spare;
            if (slot < 0) return trueColour(grid, inks);
            table[slot] = cell;
            slots.put(cell, slot);
        }
        var colours = new IndexColorModel(8, size, table, 0, true, -1, 0);
        var image = new BufferedImage(grid.width(), grid.height(), BufferedImage.TYPE_BYTE_INDEXED, colours);
        int[] indices = grid.map(cell -> slots.getOrDefault(cell, 0)).cells();
        image.getRaster().setPixels(0, 0, grid.width(), grid.height(), indices);
        return image;
    }

    private static BufferedImage trueColour(Grid grid, Inks inks) {
        var image = new BufferedImage(grid.width(), grid.height(), BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, grid.width(), grid.height(), grid.map(inks::argb).cells(), 0, grid.width());
        return image;
    }

    /** The file has been decoded already, so its lengths can be trusted as far as its end mark. */
    private static List<byte[]> chunks(byte[] png) {
        List<byte[]> chunks = new ArrayList<>();
        for (int at = SIGNATURE; at < png.length; ) {
            byte[] chunk = Arrays.copyOfRange(png, at, at + ByteBuffer.wrap(png).getInt(at) + 12);
            chunks.add(chunk);
            at = type(chunk).equals("IEND") ? png.length : at + chunk.length;
        }
        return chunks;
    }

    private static String type(byte[] chunk) {
        return new String(chunk, 4, 4, ISO_8859_1);
    }
}
