package vblank.studio.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import javax.swing.Icon;

/** The studio's few icons, drawn in the colour of the text so that they suit any look and size. */
enum Glyph implements Icon {
    PLAY(new int[] {4, 2, 14, 8, 4, 14}),
    PAUSE(new int[] {3, 2, 7, 2, 7, 14, 3, 14}, new int[] {9, 2, 13, 2, 13, 14, 9, 14}),
    RESTART(new int[] {2, 2, 4, 2, 4, 14, 2, 14}, new int[] {14, 2, 14, 14, 4, 8});

    private static final int SIZE = 16;

    @SuppressWarnings("ImmutableEnumChecker") // Only the constructor changes it.
    private final Path2D shape = new Path2D.Float();

    Glyph(int[]... polygons) {
        for (int[] corners : polygons) {
            shape.moveTo(corners[0], corners[1]);
            for (int i = 2; i < corners.length; i += 2) {
                shape.lineTo(corners[i], corners[i + 1]);
            }
            shape.closePath();
        }
    }

    @Override
    public void paintIcon(Component owner, Graphics graphics, int x, int y) {
        Graphics2D canvas = (Graphics2D) graphics.create();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.translate(x, y);
        UIScale.scaleGraphics(canvas);
        canvas.setColor(owner.getForeground());
        canvas.fill(shape);
        canvas.dispose();
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(SIZE);
    }

    @Override
    public int getIconHeight() {
        return UIScale.scale(SIZE);
    }
}
