package vblank.desktop.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.kit.ReadContext;
import vblank.machine.model.Beam;

class ScreenViewTest {
    private final PictureFeed feed = new PictureFeed();

    @ParameterizedTest
    @CsvSource({"1, 4", "1.25, 5", "1.5, 6", "1.75, 7", "2, 8"})
    void everyPixelIsAWholeSquareOfDevicePixelsAtAnyDisplayScale(double density, int scale) {
        ScreenView view = new ScreenView(feed);
        view.setSize(701, 503);
        feed.picture(0, IntStream.range(0, Beam.PIXELS).toArray());
        BufferedImage display = new BufferedImage(1500, 1100, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = display.createGraphics();
        graphics.scale(density, density);
        graphics.translate(3, 7);
        view.paintComponent(graphics);

        Placement placement = Placement.fit(new Rectangle(701, 503), density);
        assertEquals(scale, placement.scale());
        int left = (int) Math.rint(3 * density) + placement.x();
        int top = (int) Math.rint(7 * density) + placement.y();
        for (int y = 0; y < 120 * scale; y++) {
            for (int x = 0; x < 160 * scale; x++) {
                assertEquals(y / scale * 160 + x / scale, display.getRGB(left + x, top + y) & 0xFFFFFF);
            }
        }
    }

    @Test
    void thePointerMapsToThePixelUnderItAtAnyDisplayScale() {
        Placement placement = Placement.fit(new Rectangle(700, 480), 1.5);
        assertEquals(new Point(-1, 0), placement.pixelAt(new Point(29, 0)));
        assertEquals(new Point(0, 0), placement.pixelAt(new Point(30, 0)));
        assertEquals(new Point(159, 119), placement.pixelAt(new Point(669, 479)));
    }

    @Test
    void aSlowWindowNeitherHoldsTheVideoThreadUpNorSeesItsPictureChange() {
        int[] colours = new int[Beam.PIXELS];
        feed.picture(0, colours);
        try (ReadContext<Picture> slow = feed.read()) {
            for (int refresh = 1; refresh <= 10; refresh++) {
                Arrays.fill(colours, refresh);
                feed.picture(refresh, colours);
            }
            assertEquals(0, Arrays.stream(slow.page().colours()).sum());
        }
        try (ReadContext<Picture> next = feed.read()) {
            assertEquals(10, next.page().refresh());
        }
    }

    @Test
    void aFillingPictureUsesTheRoomBetweenTwoWholeMultiples() {
        Placement placement = Placement.fill(new Rectangle(450, 400), 1);
        assertEquals(new Rectangle(5, 35, 440, 330), placement.bounds());
        assertEquals(new Point(159, 119), placement.pixelAt(new Point(444, 364)));
    }
}
