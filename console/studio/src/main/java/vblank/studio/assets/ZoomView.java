package vblank.studio.assets;

import java.awt.AWTEvent;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import vblank.project.art.Shapes;
import vblank.project.art.TileGrid;

/** A picture that can be zoomed and panned. It fits its window until the user zooms. */
public abstract class ZoomView extends Surface {
    private static final double[] ZOOMS = {0.25, 0.5, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64};

    public final JScrollPane pane = Panels.scrolling(this);

    private double chosenZoom;
    private boolean spaceHeld;
    private @Nullable Point grabbed;

    protected ZoomView() {
        pane.setPreferredSize(new Dimension());
        addMouseWheelListener(event -> {
            if (event.isControlDown() || event.isMetaDown()) zoom(-event.getWheelRotation(), event.getPoint());
            else pane.dispatchEvent(SwingUtilities.convertMouseEvent(this, event, pane));
        });
        enableEvents(AWTEvent.KEY_EVENT_MASK | AWTEvent.FOCUS_EVENT_MASK);
    }

    /** The size of the whole picture, in its own pixels. */
    protected abstract Dimension extent();

    /** A picture that would fit only at a lower zoom than this scrolls instead. */
    protected int leastFit() {
        return 1;
    }

    /** Draws these pixels of it, and whatever lies over them. */
    protected abstract void draw(Graphics2D g, Rectangle pixels);

    public JComponent zoomButtons(Controls controls) {
        controls.keys("ctrl 0", () -> {
            chosenZoom = 0;
            revalidate();
        });
        return Panels.row(
                controls.button(
                        Icons.ZOOM_OUT,
                        "Zoom out: Ctrl and the wheel",
                        "MINUS, SUBTRACT, ctrl MINUS",
                        () -> zoom(-1, middle())),
                controls.button(
                        Icons.ZOOM_IN,
                        "Zoom in: Ctrl and the wheel",
                        "PLUS, EQUALS, shift EQUALS, ADD, ctrl EQUALS",
                        () -> zoom(1, middle())));
    }

    /** Zooms so that these pixels fill most of the window. */
    public void focusOn(Rectangle pixels) {
        chosenZoom = fit(new Dimension(pixels.width * 3 / 2, pixels.height * 3 / 2));
        keep(pixels.getCenterX(), pixels.getCenterY(), new Point(pane.getWidth() / 2, pane.getHeight() / 2));
    }

    public double zoom() {
        return chosenZoom > 0 ? chosenZoom : Math.max(leastFit(), fit(extent()));
    }

    public Point pixelAt(Point onScreen) {
        Point corner = corner();
        return new Point(
                (int) Math.floor((onScreen.x - corner.x) / zoom()), (int) Math.floor((onScreen.y - corner.y) / zoom()));
    }

    public Rectangle onScreen(Rectangle pixels) {
        Point corner = corner();
        double zoom = zoom();
        return new Rectangle(
                corner.x + (int) (pixels.x * zoom),
                corner.y + (int) (pixels.y * zoom),
                (int) Math.ceil(pixels.width * zoom),
                (int) Math.ceil(pixels.height * zoom));
    }

    /** The lines between tiles, unless they would hide the picture. */
    protected void drawGrid(Graphics2D g, Rectangle pixels, TileGrid tiles, int alpha) {
        if (Math.min(tiles.size().width, tiles.size().height) * zoom() < 8) return;
        Rectangle all = onScreen(pixels);
        g.setColor(Look.faint(Color.GRAY, alpha));
        for (int x = pixels.x; x < pixels.x + pixels.width; x++) {
            if (tiles.at(new Point(x, 0)).x == x)
                g.fillRect(onScreen(new Rectangle(x, 0, 1, 1)).x, all.y, 1, all.height);
        }
        for (int y = pixels.y; y < pixels.y + pixels.height; y++) {
            if (tiles.at(new Point(0, y)).y == y)
                g.fillRect(all.x, onScreen(new Rectangle(0, y, 1, 1)).y, all.width, 1);
        }
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension((int) (extent().width * zoom()), (int) (extent().height * zoom()));
    }

    @Override
    protected final void draw(Graphics2D g) {
        Rectangle seen = g.getClipBounds();
        Rectangle pixels = Shapes.between(
                pixelAt(seen.getLocation()), pixelAt(new Point(seen.x + seen.width, seen.y + seen.height)));
        pixels.setBounds(
                pixels.x & ~3, pixels.y & ~3, pixels.width + 7 & ~3, pixels.height + 7 & ~3); // Whole at every zoom.
        pixels = pixels.intersection(new Rectangle(extent()));
        Look.checks(g, onScreen(new Rectangle(extent())));
        if (!pixels.isEmpty()) draw(g, pixels);
    }

    @Override
    protected void processComponentKeyEvent(KeyEvent event) {
        if (event.getKeyCode() == KeyEvent.VK_SPACE) spaceHeld = event.getID() == KeyEvent.KEY_PRESSED;
    }

    @Override
    protected void processFocusEvent(FocusEvent event) {
        spaceHeld = false;
        super.processFocusEvent(event);
    }

    /** The middle button pans, and so does any while Space is held. */
    @Override
    void hear(MouseEvent event) {
        if (event.getID() == MouseEvent.MOUSE_PRESSED && (spaceHeld || SwingUtilities.isMiddleMouseButton(event))) {
            grabbed = event.getPoint();
        } else if (grabbed == null) {
            super.hear(event);
        } else if (event.getID() == MouseEvent.MOUSE_DRAGGED) {
            Rectangle seen = getVisibleRect();
            scroll(seen.x + grabbed.x - event.getX(), seen.y + grabbed.y - event.getY());
        } else if (event.getID() == MouseEvent.MOUSE_RELEASED) {
            grabbed = null;
        }
    }

    private void zoom(int steps, Point about) {
        Point corner = corner();
        double before = zoom();
        Rectangle seen = getVisibleRect();
        chosenZoom = ZOOMS[Math.max(0, Math.min(ZOOMS.length - 1, Arrays.binarySearch(ZOOMS, before) + steps))];
        keep(
                (about.x - corner.x) / before,
                (about.y - corner.y) / before,
                new Point(about.x - seen.x, about.y - seen.y));
    }

    /** After a zoom, scrolls a point of the picture to a place in the window. */
    private void keep(double x, double y, Point inWindow) {
        invalidate();
        pane.validate();
        scroll((int) (x * zoom()) - inWindow.x, (int) (y * zoom()) - inWindow.y);
        repaint();
    }

    private void scroll(int x, int y) {
        pane.getHorizontalScrollBar().setValue(x);
        pane.getVerticalScrollBar().setValue(y);
    }

    private Point middle() {
        return new Point(
                (int) getVisibleRect().getCenterX(), (int) getVisibleRect().getCenterY());
    }

    private double fit(Dimension picture) {
        double most = Math.min((double) pane.getWidth() / picture.width, (double) pane.getHeight() / picture.height);
        return Arrays.stream(ZOOMS).filter(zoom -> zoom <= most).max().orElse(ZOOMS[0]);
    }

    private Point corner() {
        Dimension size = getPreferredSize();
        return new Point(Math.max(0, getWidth() - size.width) / 2, Math.max(0, getHeight() - size.height) / 2);
    }
}
