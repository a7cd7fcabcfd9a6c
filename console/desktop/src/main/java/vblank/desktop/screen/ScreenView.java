package vblank.desktop.screen;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import vblank.desktop.ui.SwingUpdate;
import vblank.kit.ReadContext;

/** The console's picture, on a dark surround. */
public final class ScreenView extends JComponent {
    private static final Color SURROUND = new Color(0x101114);

    /** Paints in place of the live picture, such as a picture from the past or one with the beam on it. */
    @FunctionalInterface
    public interface Painter {
        void paint(Graphics2D graphics, Placement placement, Picture newest);
    }

    /** Paints over the picture, and can keep a click from the game. */
    public interface Layer {
        void paint(Graphics2D graphics, Placement placement);

        boolean takes(MouseEvent press);
    }

    private final PictureFeed feed;
    private final List<Layer> layers = new ArrayList<>();

    private @Nullable Painter painter;
    private boolean filling;
    private long lastPainted = -1;
    private volatile long refreshesPainted;

    public ScreenView(PictureFeed feed) {
        this.feed = feed;
        setOpaque(true);
        setFocusable(true);
        setName("screen");
        // An input method, such as the one for Japanese, would take Z, X and WASD for itself.
        enableInputMethods(false);
        feed.onPicture(new SwingUpdate(this::paintNow));
    }

    /** Replaces the plain live picture; null brings it back. */
    public void painter(@Nullable Painter replacement) {
        painter = replacement;
        repaint();
    }

    public void addLayer(Layer layer) {
        layers.add(layer);
    }

    public void removeLayer(Layer layer) {
        layers.remove(layer);
        repaint();
    }

    @Override
    protected void processMouseEvent(MouseEvent mouse) {
        if (mouse.getID() != MouseEvent.MOUSE_PRESSED || layers.stream().noneMatch(layer -> layer.takes(mouse))) {
            super.processMouseEvent(mouse);
        }
    }

    /** Makes the picture as large as fits, not only a whole multiple. */
    public void fill() {
        filling = true;
    }

    public Placement placement() {
        GraphicsConfiguration display = getGraphicsConfiguration();
        return placement(display == null ? 1 : display.getDefaultTransform().getScaleX());
    }

    private Placement placement(double density) {
        return filling
                ? Placement.fill(new Rectangle(getSize()), density)
                : Placement.fit(new Rectangle(getSize()), density);
    }

    /** How many different refreshes have reached the window. Any thread may ask. */
    public long refreshesPainted() {
        return refreshesPainted;
    }

    private void paintNow() {
        if (isShowing()) {
            paintImmediately(placement().bounds());
            // X11 holds drawing back until something else happens, which stutters while the mouse is still.
            Toolkit.getDefaultToolkit().sync();
        }
    }

    @Override
    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the Swing thread counts.
    protected void paintComponent(Graphics graphics) {
        Graphics2D canvas = (Graphics2D) graphics;
        Placement placement = placement(canvas.getTransform().getScaleX());
        if (placement.density() != 1 || !placement.bounds().equals(canvas.getClipBounds())) {
            canvas.setColor(SURROUND);
            canvas.fillRect(0, 0, getWidth(), getHeight());
        }
        try (ReadContext<Picture> read = feed.read()) {
            Picture newest = read.page();
            if (painter == null) {
                placement.paint(canvas, newest.image());
            } else {
                painter.paint(canvas, placement, newest);
            }
            layers.forEach(layer -> layer.paint(canvas, placement));
            if (newest.refresh() != lastPainted && newest.refresh() >= 0) {
                refreshesPainted++;
            }
            lastPainted = newest.refresh();
        }
    }
}
