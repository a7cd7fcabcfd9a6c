package vblank.studio.assets;

import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.util.function.IntUnaryOperator;
import javax.swing.UIManager;
import vblank.project.art.Grid;

/** The colours and marks that all four editors paint with, in the present theme. */
public final class Look {
    private static final int[] DARK_HUES = {0x5AB0FF, 0x6FD67F, 0xFFB454, 0xE58AE0, 0x55D6CE, 0xFF8585};
    private static final int[] LIGHT_HUES = {0x2479D0, 0x2E9442, 0xC77400, 0xAE45A8, 0x108F87, 0xD04545};

    private static final int CHECK = 8;

    private Look() {}

    /** What lies behind the work. */
    public static Color desk() {
        return new Color(FlatLaf.isLafDark() ? 0x26282B : 0xE1E3E7);
    }

    public static Color ink() {
        return new Color(FlatLaf.isLafDark() ? 0xD5D8DC : 0x30343A);
    }

    public static Color accent() {
        return hue(0);
    }

    /** For voices, waves and tags, which are told apart by colour. */
    public static Color hue(int number) {
        return new Color((FlatLaf.isLafDark() ? DARK_HUES : LIGHT_HUES)[number % DARK_HUES.length]);
    }

    public static Color faint(Color colour, int alpha) {
        return new Color((colour.getRGB() & 0xFFFFFF) | alpha << 24, true);
    }

    public static void fill(Graphics2D g, Color colour, Shape shape) {
        g.setColor(colour);
        if (shape instanceof Rectangle box) g.fillRect(box.x, box.y, box.width, box.height); // Many times quicker.
        else g.fill(shape);
    }

    /** The checks that show where a picture is transparent. */
    public static void checks(Graphics2D g, Rectangle area) {
        Rectangle seen = area.intersection(g.getClipBounds());
        fill(g, new Color(FlatLaf.isLafDark() ? 0x4B4E54 : 0xFFFFFF), seen);
        g.setColor(new Color(FlatLaf.isLafDark() ? 0x42454A : 0xEDEEF0));
        for (int y = seen.y & -CHECK; y < seen.y + seen.height; y += CHECK) {
            for (int x = (seen.x & -2 * CHECK) + (y & CHECK); x < seen.x + seen.width; x += 2 * CHECK) {
                Rectangle check = seen.intersection(new Rectangle(x, y, CHECK, CHECK));
                g.fillRect(check.x, check.y, check.width, check.height);
            }
        }
    }

    /** Marks what is chosen, so that it shows on any colour. */
    public static void mark(Graphics2D g, Rectangle area) {
        g.setColor(Color.BLACK);
        g.drawRect(area.x + 1, area.y + 1, area.width - 3, area.height - 3);
        g.setColor(Color.WHITE);
        g.drawRect(area.x, area.y, area.width - 1, area.height - 1);
    }

    /** Small words, from their left edge and their middle. */
    public static void text(Graphics2D g, Color colour, String text, int x, int middle) {
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setFont(UIManager.getFont("small.font"));
        g.setColor(colour);
        g.drawString(
                text,
                x,
                middle + (g.getFontMetrics().getAscent() - g.getFontMetrics().getDescent()) / 2);
    }

    /** Cells as a picture, given the 0xAARRGGBB of each. */
    public static BufferedImage image(Grid cells, IntUnaryOperator argb) {
        var image = new BufferedImage(cells.width(), cells.height(), BufferedImage.TYPE_INT_ARGB);
        image.getRaster()
                .setDataElements(
                        0, 0, cells.width(), cells.height(), cells.map(argb).cells());
        return image;
    }

    public static void draw(Graphics2D g, Image image, Rectangle area) {
        g.drawImage(image, area.x, area.y, area.width, area.height, null);
    }

    /** The largest place for a picture in the middle of a box. If it can, each pixel is as large as the next. */
    public static Rectangle fitted(Dimension picture, Rectangle box) {
        double scale = Math.min(box.getWidth() / picture.width, box.getHeight() / picture.height);
        scale = scale < 1 ? scale : Math.floor(scale);
        int width = (int) (picture.width * scale);
        int height = (int) (picture.height * scale);
        return new Rectangle(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
    }
}
