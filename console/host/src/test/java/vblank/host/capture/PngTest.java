package vblank.host.capture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PngTest {
    @Test
    void everyPixelBecomesASquareOfItsExactColour(@TempDir Path folder) throws Exception {
        int[] picture = new Random(1).ints(Pictures.PIXELS, 0, 1 << 24).toArray();
        Png.write(folder.resolve("a.png"), picture, 3);
        BufferedImage image = ImageIO.read(folder.resolve("a.png").toFile());
        assertEquals(480, image.getWidth());
        assertEquals(360, image.getHeight());
        for (int i = 0; i < 480 * 360; i++) {
            assertEquals(0xFF000000 | picture[i / 480 / 3 * 160 + i % 480 / 3], image.getRGB(i % 480, i / 480));
        }
    }

    @Test
    void aWrongScaleOrSizeIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> Png.encode(new int[Pictures.PIXELS], 0));
        assertThrows(IllegalArgumentException.class, () -> Png.encode(new int[3], 1));
    }
}
