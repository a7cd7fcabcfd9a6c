package vblank.desktop.ui;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Graphics;
import java.awt.Image;
import java.awt.Taskbar;
import java.awt.Window;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;
import vblank.api.Palette;
import vblank.api.Sprite;

/** The window's icon: a ball with a tear through it, or a game's cover. */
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

    /** The whole cover in the middle of a clear square, at the usual sizes. */
    public static List<Image> of(BufferedImage cover) {
        return Stream.of(16, 32, 64, 160).map(size -> fitted(cover, size)).toList();
    }

    /** The Dock on macOS takes no notice of a window's icons. */
    public static void show(Window window, List<Image> icons) {
        window.setIconImages(icons);
        if (SystemInfo.isMacOS && Taskbar.getTaskbar().isSupported(Taskbar.Feature.ICON_IMAGE)) {
            Taskbar.getTaskbar().setIconImage(icons.get(icons.size() - 1));
        }
    }

    private static Image fitted(BufferedImage cover, int size) {
        int longest = Math.max(cover.getWidth(), cover.getHeight());
        int width = Math.max(1, cover.getWidth() * size / longest);
        int height = Math.max(1, cover.getHeight() * size / longest);
        BufferedImage icon = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics graphics = icon.getGraphics();
        Image scaled = cover.getScaledInstance(width, height, Image.SCALE_AREA_AVERAGING);
        graphics.drawImage(scaled, (size - width) / 2, (size - height) / 2, null);
        graphics.dispose();
        return icon;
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
