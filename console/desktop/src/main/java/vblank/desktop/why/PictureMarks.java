package vblank.desktop.why;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import vblank.api.Screen;
import vblank.desktop.screen.Picture;
import vblank.desktop.screen.Placement;
import vblank.desktop.screen.ScreenView;
import vblank.host.why.Reply;
import vblank.host.why.WhatIf.Spot;

/** What questions add to the picture: the frame as it stood after a call, a ring round a pixel, and the trails. */
final class PictureMarks implements ScreenView.Layer {
    private static final Color TRAIL = new Color(0xFFE14D);
    private static final Color OLD_TRAIL = new Color(0xB0FFFFFF, true);
    private static final Color EDGE = new Color(0xB0000000, true);

    /** A step longer than this is a new life or a new room, and gets no line. */
    private static final int LONGEST_STEP = 24;

    private final ScreenView screen;
    private final BooleanSupplier showing;
    private final Predicate<MouseEvent> click;
    private final Picture partial = new Picture();

    /** What the partial picture is of. It is empty while the real one shows. */
    private String caption = "";

    private Optional<Reply.Pixel> pixel = Optional.empty();
    private List<Spot> trail = List.of();
    private List<Spot> oldTrail = List.of();

    PictureMarks(ScreenView screen, BooleanSupplier showing, Predicate<MouseEvent> click) {
        this.screen = screen;
        this.showing = showing;
        this.click = click;
    }

    void pixel(Optional<Reply.Pixel> asked) {
        pixel = asked;
        caption = "";
        screen.repaint();
    }

    void picture(int[] colours, String of) {
        System.arraycopy(colours, 0, partial.colours(), 0, colours.length);
        caption = of;
        screen.repaint();
    }

    void trail(List<Spot> spots) {
        trail = spots;
        screen.repaint();
    }

    /** The code has changed. The trail from before the first change stays, to compare with. */
    void keepTrail() {
        oldTrail = oldTrail.isEmpty() ? trail : oldTrail;
        pixel(Optional.empty());
    }

    void forgetTrails() {
        trail = List.of();
        oldTrail = List.of();
    }

    void clear() {
        forgetTrails();
        pixel(Optional.empty());
    }

    @Override
    public boolean takes(MouseEvent press) {
        return showing.getAsBoolean() && click.test(press);
    }

    @Override
    public void paint(Graphics2D graphics, Placement placement) {
        if ((pixel.isEmpty() && caption.isEmpty() && trail.isEmpty()) || !showing.getAsBoolean()) {
            return;
        }
        if (!caption.isEmpty()) {
            placement.paint(graphics, partial.image());
            Rectangle area = placement.bounds();
            FontMetrics font = graphics.getFontMetrics();
            int foot = area.y + area.height;
            graphics.setColor(EDGE);
            graphics.fillRect(area.x, foot - font.getHeight() - 4, area.width, font.getHeight() + 4);
            graphics.setColor(Color.WHITE);
            graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            graphics.drawString(caption, area.x + 6, foot - font.getDescent() - 2);
        }
        Graphics2D canvas = placement.onDevice(graphics);
        canvas.scale(placement.scale(), placement.scale());
        canvas.clipRect(0, 0, Screen.WIDTH, Screen.HEIGHT);
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        if (pixel.isEmpty()) {
            outline(canvas, path(oldTrail), OLD_TRAIL, 0.4f);
            outline(canvas, path(trail), TRAIL, 0.7f);
        }
        pixel.ifPresent(at -> {
            outline(canvas, new Ellipse2D.Double(at.x() - 4.5, at.y() - 4.5, 10, 10), Color.WHITE, 0.6f);
            outline(canvas, new Rectangle2D.Double(at.x() - 0.4, at.y() - 0.4, 1.8, 1.8), Color.WHITE, 0.2f);
        });
        canvas.dispose();
    }

    private static Shape path(List<Spot> spots) {
        Path2D path = new Path2D.Double();
        for (Spot spot : spots) {
            if (path.getCurrentPoint() == null || path.getCurrentPoint().distance(spot.x(), spot.y()) > LONGEST_STEP) {
                path.moveTo(spot.x(), spot.y());
            }
            path.lineTo(spot.x(), spot.y());
        }
        return path;
    }

    /** With a dark edge, so that it shows on any colour. */
    private static void outline(Graphics2D canvas, Shape shape, Color colour, float width) {
        canvas.setColor(EDGE);
        canvas.setStroke(new BasicStroke(width + 0.6f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        canvas.draw(shape);
        canvas.setColor(colour);
        canvas.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        canvas.draw(shape);
    }
}
