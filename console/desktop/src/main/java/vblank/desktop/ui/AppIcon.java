package vblank.desktop.ui;

import java.awt.Image;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;
import vblank.api.Palette;
import vblank.api.Sprite;

/** The window's icon: a ball with a tear through it. */
public final class AppIcon {
    private static final Sprite ART = Sprite.art("""
            11111111
            11aaa111
            1aaaaa11
            1aaaaa11
            11199999
            11199999
            11119991
            11111111
            """);

    private AppIcon() {}

    public static List<Image> images() {
        return Stream.of(2, 4, 8, 16).map(AppIcon::image).toList();
    }

    private static Image image(int scale) {
        int size = scale * ART.width();
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_RGB);
        for (int at = 0; at < size * size; at++) {
            image.setRGB(at % size, at / size, Palette.rgb(ART.pixel(at % size / scale, at / size / scale)));
        }
        return image;
    }
}
