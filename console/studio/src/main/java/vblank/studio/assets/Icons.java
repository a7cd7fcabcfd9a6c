package vblank.studio.assets;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.RenderingHints;
import java.util.Arrays;
import javax.swing.Icon;

/** The editors' icons, drawn with lines in a square of 16 so that they suit both themes and any screen. */
public enum Icons implements Icon {
    PENCIL("2 14 3 10 11 2 14 5 6 13 2 14; 9 4 12 7"),
    ERASER("14 14 5 14 2 11 10 3 15 8 9 14; 6 7 11 12"),
    FILL("7 3 12 8 7 13 2 8 7 3 5 1; # 2 8 12 8 7 13; # 14 10 16 14 12 14"),
    LINE("3 13 13 3"),
    RECTANGLE("2 4 14 4 14 13 2 13 2 4"),
    ELLIPSE("o 2 3 12 10"),
    PICKER("2 14 3 11 9 5 11 7 5 13 2 14; 7 3 13 9; # 8 4 12 0 16 4 12 8"),
    SELECT("2 5 2 2 5 2; 11 2 14 2 14 5; 14 11 14 14 11 14; 5 14 2 14 2 11; 8 2 8 2; 14 8 14 8; 8 14 8 14; 2 8 2 8"),
    FILLED("# 2 3 15 3 15 14 2 14"),
    MIRROR_ACROSS("8 1 8 15; 5 5 2 8 5 11; 11 5 14 8 11 11"),
    MIRROR_DOWN("1 8 15 8; 5 5 8 2 11 5; 5 11 8 14 11 11"),
    FLIP_ACROSS("# 7 2 7 14 1 14; 10 3 10 13 15 13 10 3"),
    FLIP_DOWN("# 2 7 14 7 14 1; 3 10 13 10 13 15 3 10"),
    TURN("3 14 3 8 4 6 6 5 13 5; 10 2 13 5 10 8"),
    GRID("2 2 14 2 14 14 2 14 2 2; 6 2 6 14; 10 2 10 14; 2 6 14 6; 2 10 14 10"),
    TILED("# 2 2 8 2 8 8 2 8; 10 2 14 2 14 7 10 7 10 2; 2 10 7 10 7 14 2 14 2 10; 10 10 14 10 14 14 10 14 10 10"),
    ONION("o 1 4 9 9; o 6 4 9 9"),
    ZOOM_IN("o 2 2 10 10; 11 11 15 15; 5 7 9 7; 7 5 7 9"),
    ZOOM_OUT("o 2 2 10 10; 11 11 15 15; 5 7 9 7"),
    RESIZE("3 13 13 3; 8 3 13 3 13 8; 3 8 3 13 8 13"),
    CUT_UP("1 4 15 4 15 12 1 12 1 4; 6 2 6 14; 10 2 10 14"),
    ADD("8 3 8 13; 3 8 13 8"),
    REMOVE("2 4 14 4; 6 4 6 2 10 2 10 4; 4 4 5 14 11 14 12 4"),
    UP("3 10 8 5 13 10"),
    DOWN("3 6 8 11 13 6"),
    LEFT("10 3 5 8 10 13"),
    RIGHT("6 3 11 8 6 13"),
    TAG("2 2 8 2 14 8 8 14 2 8 2 2; 5 5 5 5"),
    EYE("1 8 4 5 8 4 12 5 15 8 12 11 8 12 4 11 1 8; o 7 7 2 2"),
    SOLID("2 2 14 2 14 14 2 14 2 2; # 2 2 12 2 2 12"),
    TERRAIN("2 14 2 8 7 8 7 3 14 3 14 14 2 14"),
    OBJECT("8 2 14 8 8 14 2 8 8 2"),
    PLAY("# 4 2 14 8 4 14"),
    STOP("# 3 3 13 3 13 13 3 13"),
    REPEAT("2 8 2 4 13 4; 11 2 13 4 11 6; 14 8 14 12 3 12; 5 10 3 12 5 14"),
    WRITE_OUT("1 5 6 5 6 11 1 11 1 5; 10 5 15 5 15 11 10 11 10 5"),
    SLIDE("1 13 5 13 11 3 15 3"),
    VIBRATO("1 9 3 6 6 10 9 6 12 10 15 6"),
    PULSE("1 12 4 12 4 4 9 4 9 12 14 12 14 4"),
    TRIANGLE("1 12 5 4 10 12 14 4"),
    SAW("1 12 8 4 8 12 14 4 14 12"),
    NOISE("1 8 3 4 5 13 7 2 9 11 11 6 13 12 15 8"),
    DRUMS("o 2 3 12 5; 2 6 2 12 5 14 11 14 14 12 14 6");

    private static final int SIDE = 16;

    /** Lines through points, with semicolons between them. One that begins with # is filled, and o is an oval. */
    private final String strokes;

    Icons(String strokes) {
        this.strokes = strokes;
    }

    @Override
    public void paintIcon(Component owner, Graphics graphics, int x, int y) {
        var g = (Graphics2D) graphics.create();
        g.translate(x, y);
        UIScale.scaleGraphics(g);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setStroke(new BasicStroke(1.3f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.setColor(owner.isEnabled() ? Look.ink() : Look.faint(Look.ink(), 70));
        for (String stroke : strokes.split("; ", -1)) {
            int[] at = Arrays.stream(stroke.replaceFirst("[#o] ", "").split(" "))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            var points = new Polygon();
            for (int i = 0; i < at.length; i += 2) points.addPoint(at[i], at[i + 1]);
            if (stroke.startsWith("o")) g.drawOval(at[0], at[1], at[2], at[3]);
            else if (stroke.startsWith("#")) g.fill(points);
            else g.drawPolyline(points.xpoints, points.ypoints, points.npoints);
        }
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(SIDE);
    }

    @Override
    public int getIconHeight() {
        return UIScale.scale(SIDE);
    }
}
