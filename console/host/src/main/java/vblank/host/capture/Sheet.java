package vblank.host.capture;

import static vblank.api.Screen.HEIGHT;
import static vblank.api.Screen.WIDTH;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import vblank.host.files.AtomicFile;

/** Pictures side by side in one PNG, each with a title above and notes below. */
public final class Sheet {
    private static final int GAP = 4;
    private static final int PAPER = 0x30333B;
    private static final int TITLE = 0xFFE066;
    private static final int NOTE = 0xE8E8E8;

    private final Lettering lettering = new Lettering();
    private final List<int[]> pictures = new ArrayList<>();
    private final List<List<String>> titles = new ArrayList<>();
    private final List<List<String>> notes = new ArrayList<>();

    /** Adds a picture on the right. Text that is wider than it is wrapped, and the notes may have several lines. */
    public Sheet add(int[] picture, String title, String note) {
        Pictures.check(picture);
        pictures.add(picture.clone());
        titles.add(wrap(title));
        notes.add(wrap(note));
        return this;
    }

    /** Each pixel becomes a square of {@code scale} pixels, from 1 to 16. */
    public void write(Path file, int scale) throws IOException {
        Pictures.checkScale(scale);
        int above = height(titles);
        int below = height(notes);
        int width = GAP + pictures.size() * (WIDTH + GAP);
        int[] sheet = new int[width * (above + HEIGHT + below)];
        Arrays.fill(sheet, PAPER);
        for (int i = 0; i < pictures.size(); i++) {
            int left = GAP + i * (WIDTH + GAP);
            paste(text(titles.get(i), TITLE), above, sheet, left, width);
            paste(pictures.get(i), HEIGHT, sheet, above * width + left, width);
            paste(text(notes.get(i), NOTE), below, sheet, (above + HEIGHT) * width + left, width);
        }
        var image = new BufferedImage(width * scale, sheet.length / width * scale, BufferedImage.TYPE_INT_RGB);
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            int start = y / scale * width;
            Arrays.setAll(row, x -> sheet[start + x / scale]);
            image.getRaster().setDataElements(0, y, row.length, 1, row);
        }
        AtomicFile.write(file, stream -> {
            try (var out = new MemoryCacheImageOutputStream(stream)) {
                ImageIO.write(image, "png", out);
            }
        });
    }

    private List<String> wrap(String text) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.lines().toList()) {
            String line = "";
            for (String word : paragraph.split(" ", -1)) {
                String longer = line.isEmpty() ? word : line + " " + word;
                if (lettering.width(longer) > WIDTH && !line.isEmpty()) {
                    lines.add(line);
                    longer = word;
                }
                line = longer;
            }
            lines.add(line);
        }
        return lines;
    }

    private static int height(List<List<String>> texts) {
        return Math.min(
                HEIGHT,
                GAP + Lettering.LINE * texts.stream().mapToInt(List::size).max().orElse(0));
    }

    private int[] text(List<String> lines, int colour) {
        int[] picture = new int[Pictures.PIXELS];
        Arrays.fill(picture, PAPER);
        for (int i = 0; i < lines.size(); i++) {
            lettering.write(picture, lines.get(i), 0, GAP / 2 + i * Lettering.LINE, colour);
        }
        return picture;
    }

    private static void paste(int[] picture, int rows, int[] sheet, int corner, int width) {
        for (int y = 0; y < rows; y++) {
            System.arraycopy(picture, y * WIDTH, sheet, corner + y * width, WIDTH);
        }
    }
}
