package vblank.desktop.lab;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.UIManager;

/** Draws in units that follow the display's scale. Text is placed by its middle, not its baseline. */
final class ScaledGraphics implements AutoCloseable {
    static final float SMALL = 11;
    static final float NORMAL = 12.5f;

    private static final Color TAG = new Color(0xE6101114, true);

    final Graphics2D graphics;
    final double width;
    final double height;

    ScaledGraphics(Graphics on, JComponent component) {
        float scale = UIScale.getUserScaleFactor();
        graphics = (Graphics2D) on.create();
        graphics.scale(scale, scale);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        width = component.getWidth() / scale;
        height = component.getHeight() / scale;
        font(NORMAL, false);
    }

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    ScaledGraphics font(float size, boolean bold) {
        graphics.setFont(UIManager.getFont("Label.font").deriveFont(bold ? Font.BOLD : Font.PLAIN, size));
        return this;
    }

    ScaledGraphics ink(LabColours ink) {
        return colour(ink.colour());
    }

    ScaledGraphics colour(Color colour) {
        graphics.setColor(colour);
        return this;
    }

    /** With hard edges, so that two that touch leave no seam. */
    void fill(double x, double y, double w, double h) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        graphics.fill(new Rectangle2D.Double(x, y, w, h));
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    void round(double x, double y, double w, double h) {
        graphics.fill(new RoundRectangle2D.Double(x, y, w, h, 7, 7));
    }

    void outline(double x, double y, double w, double h, float thickness) {
        graphics.setStroke(new BasicStroke(thickness));
        graphics.draw(new Rectangle2D.Double(x, y, w, h));
    }

    void line(double x0, double y0, double x1, double y1, float thickness) {
        graphics.setStroke(new BasicStroke(thickness, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
        graphics.draw(new Line2D.Double(x0, y0, x1, y1));
    }

    void dashes(double x0, double x1, double y) {
        graphics.setStroke(new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 1, new float[] {4, 3}, 0));
        graphics.draw(new Line2D.Double(x0, y, x1, y));
    }

    /** A level arrow, with its head at the second x. */
    void arrow(double from, double to, double y) {
        double neck = to - 7 * Math.signum(to - from);
        line(from, y, neck, y, 2);
        Path2D head = new Path2D.Double();
        head.moveTo(to, y);
        head.lineTo(neck, y - 4.5);
        head.lineTo(neck, y + 4.5);
        graphics.fill(head);
    }

    double measure(String text) {
        return graphics.getFontMetrics().getStringBounds(text, graphics).getWidth();
    }

    /** Writes from x rightwards, and gives the x at which it ends. */
    double text(String text, double x, double middle) {
        graphics.drawString(
                text, (float) x, (float) (middle + graphics.getFont().getSize2D() * 0.36));
        return x + measure(text);
    }

    void right(String text, double x, double middle) {
        text(text, x - measure(text), middle);
    }

    /** Writes the first wording that fits, in the middle of a width. */
    void centred(double x, double w, double middle, String... wordings) {
        for (String text : wordings) {
            if (measure(text) <= w) {
                text(text, x + (w - measure(text)) / 2, middle);
                return;
            }
        }
    }

    /** The text, cut short with an ellipsis if need be. */
    String fit(String text, double w) {
        if (measure(text) <= w) {
            return text;
        }
        int length = Math.min(text.length(), (int) Math.max(0, w / 2));
        while (length > 0 && measure(text.substring(0, length) + "\u2026") > w) {
            length--;
        }
        return text.substring(0, length) + "\u2026";
    }

    List<String> wrap(String text, double w) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : text.split(" ", -1)) {
            if (!line.isEmpty() && measure(line + " " + word) > w) {
                lines.add(line);
                line = word;
            } else {
                line = line.isEmpty() ? word : line + " " + word;
            }
        }
        lines.add(line);
        return lines;
    }

    /** Wraps text to a width, with the middle of the whole at a height. */
    void paragraph(String text, double x, double w, double middle) {
        List<String> lines = wrap(text, w);
        double leading = graphics.getFont().getSize2D() * 1.3;
        for (int line = 0; line < lines.size(); line++) {
            text(lines.get(line), x, middle + (line - (lines.size() - 1) / 2.0) * leading);
        }
    }

    /** An entry of a legend. It gives the x of the next. */
    double key(LabColours ink, String text, double x, double middle) {
        ink(ink).fill(x, middle - 5, 10, 10);
        return ink(LabColours.QUIET).text(text, x + 14, middle) + 12;
    }

    double tagWidth(String text) {
        return measure(text) + 12;
    }

    /** A label that can be read on top of any picture. */
    void tag(String text, Color colour, double x, double middle) {
        double h = graphics.getFont().getSize2D() + 7;
        colour(TAG).round(x, middle - h / 2, tagWidth(text), h);
        colour(colour).text(text, x + 6, middle);
    }

    @Override
    public void close() {
        graphics.dispose();
    }
}
