package vblank.host.capture;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GifTest {
    /** What a viewer shows, for how many hundredths of a second, and how many pixels the file spent on it. */
    private record Shown(BufferedImage screen, int delay, int area) {
        int[] picture(int scale) {
            return pixels(i -> screen.getRGB(i % 160 * scale + scale - 1, i / 160 * scale + scale - 1) & 0xFFFFFF);
        }
    }

    @Property(seed = "7", tries = 80)
    void wholeRefreshesAppearOnTimeAndTheLengthIsTrue(
            @ForAll @Size(min = 1, max = 14) List<@IntRange(min = 1, max = 2) Integer> holds) throws IOException {
        List<int[]> refreshes = new ArrayList<>();
        holds.forEach(hold -> refreshes.addAll(Collections.nCopies(hold, dotAt(refreshes.size()))));
        List<Shown> gif = play(refreshes, 1);
        int time = 0;
        for (Shown shown : gif) {
            int[] picture = shown.picture(1);
            int refresh = IntStream.range(0, refreshes.size())
                    .filter(i -> Arrays.equals(refreshes.get(i), picture))
                    .findFirst()
                    .orElseThrow();
            assertEquals(refresh * 100 / 60.0, time, 2.0);
            assertTrue(shown.delay() >= 2);
            time += shown.delay();
        }
        assertEquals(Math.round(refreshes.size() * 100 / 60.0), time);
        assertArrayEquals(
                refreshes.get(refreshes.size() - 1), gif.get(gif.size() - 1).picture(1));
    }

    @Test
    void aSecondOfMotionIsFiftyPictures() throws Exception {
        assertEquals(
                50,
                play(IntStream.range(0, 60).mapToObj(GifTest::dotAt).toList(), 1)
                        .size());
    }

    @Test
    void aLoneTornRefreshIsKeptWheneverItFalls() throws Exception {
        for (int when = 3; when < 9; when++) {
            List<int[]> refreshes = new ArrayList<>(Collections.nCopies(12, dotAt(0)));
            refreshes.set(when, dotAt(1));
            assertArrayEquals(dotAt(1), play(refreshes, 1).get(1).picture(1));
        }
    }

    @Test
    void equalPicturesMergeAndOnlyWhatChangedIsStored() throws Exception {
        List<int[]> refreshes = new ArrayList<>(Collections.nCopies(60, dotAt(500)));
        refreshes.addAll(Collections.nCopies(30, dotAt(509)));
        List<Shown> gif = play(refreshes, 2);
        assertEquals(List.of(100, 50), gif.stream().map(Shown::delay).toList());
        assertEquals(List.of(320 * 240, 20 * 2), gif.stream().map(Shown::area).toList());
        assertArrayEquals(dotAt(509), gif.get(1).picture(2));
    }

    @Test
    void aStillLongerThanOneDelayCanSayKeepsItsLength() throws Exception {
        List<Shown> gif = play(Collections.nCopies(42_000, dotAt(0)), 1);
        assertEquals(70_000, gif.stream().mapToInt(Shown::delay).sum());
    }

    @Test
    void coloursAreExactUpTo256AndCloseAbove() throws Exception {
        int[] palette = new Random(1).ints(512, 0, 1 << 24).toArray();
        int[] gradient = pixels(i -> (i % 160) << 16 | (i / 160) << 8);
        int[] full = pixels(i -> palette[i % 256]);
        int[] sparse = pixels(i -> i % 256 == i / 256 % 256 || i < 256 ? palette[(i + 1) % 256] : full[i]);
        int[] other = pixels(i -> palette[256 + i % 256]);
        List<Shown> gif = play(List.of(gradient, gradient, full, full, sparse, sparse, other, other), 1);
        int[] close = gif.get(0).picture(1);
        for (int i = 0; i < close.length; i++) {
            assertTrue(Math.abs((close[i] >> 16) - i % 160) <= 10);
            assertTrue(Math.abs((close[i] >> 8 & 0xFF) - i / 160) <= 10);
        }
        assertArrayEquals(full, gif.get(1).picture(1));
        assertArrayEquals(sparse, gif.get(2).picture(1));
        assertArrayEquals(other, gif.get(3).picture(1));
    }

    @Test
    void everyNumberOfColoursSurvivesItsCodeSize() throws Exception {
        for (int count : new int[] {1, 2, 4, 5, 16, 17, 255}) {
            int[] picture = new Random(count)
                    .ints(Pictures.PIXELS, 0, count)
                    .map(i -> i * 0x010101)
                    .toArray();
            assertArrayEquals(picture, play(List.of(picture), 3).get(0).picture(3));
        }
    }

    @Test
    void anUnfinishedRecordingLeavesNoFile(@TempDir Path folder) throws Exception {
        try (Gif gif = Gif.open(folder.resolve("a.gif"), 1)) {
            gif.add(dotAt(0));
        }
        try (var files = Files.list(folder)) {
            assertFalse(files.findAny().isPresent());
        }
    }

    private static int[] dotAt(int place) {
        return pixels(i -> i == place ? 0xFBDD4B : 0x17214A);
    }

    private static int[] pixels(IntUnaryOperator colour) {
        return IntStream.range(0, Pictures.PIXELS).map(colour).toArray();
    }

    private static List<Shown> play(List<int[]> refreshes, int scale) throws IOException {
        Path file = Files.createTempFile("vblank", ".gif");
        try {
            try (Gif gif = Gif.open(file, scale)) {
                for (int[] picture : refreshes) {
                    gif.add(picture);
                }
                gif.finish();
            }
            return view(file, scale);
        } finally {
            Files.delete(file);
        }
    }

    private static List<Shown> view(Path file, int scale) throws IOException {
        List<Shown> shown = new ArrayList<>();
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (var in = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(in);
            for (int i = 0; i < reader.getNumImages(true); i++) {
                var tree = (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                var screen = new BufferedImage(160 * scale, 120 * scale, BufferedImage.TYPE_INT_RGB);
                if (i > 0) {
                    screen.setData(shown.get(i - 1).screen().getRaster());
                }
                BufferedImage part = reader.read(i);
                int left = number(tree, "ImageDescriptor", "imageLeftPosition");
                int top = number(tree, "ImageDescriptor", "imageTopPosition");
                screen.createGraphics().drawImage(part, left, top, null);
                int delay = number(tree, "GraphicControlExtension", "delayTime");
                shown.add(new Shown(screen, delay, part.getWidth() * part.getHeight()));
            }
        }
        return shown;
    }

    private static int number(IIOMetadataNode tree, String node, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) tree.getElementsByTagName(node).item(0)).getAttribute(attribute));
    }
}
