package vblank.studio.assets;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JTree;

/** Something that an editor paints by itself, and that is worked with the mouse. */
public abstract class Surface extends JComponent {
    protected Surface() {
        setOpaque(true);
        enableEvents(AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK);
    }

    protected abstract void draw(Graphics2D g);

    /** A button has gone down or up, or the mouse has moved or left. It is painted again afterwards. */
    protected void mouse(MouseEvent event) {}

    /** Whether a button has just gone down, or is being dragged. */
    public static boolean isHeld(MouseEvent event) {
        return event.getID() == MouseEvent.MOUSE_PRESSED || event.getID() == MouseEvent.MOUSE_DRAGGED;
    }

    @Override
    protected final void paintComponent(Graphics graphics) {
        var g = (Graphics2D) graphics.create();
        Look.fill(g, Look.desk(), new Rectangle(getSize()));
        draw(g);
        g.dispose();
    }

    @Override
    protected void processMouseEvent(MouseEvent event) {
        // The list of files and the buttons do not need the keys any more. The game and a text field do.
        Component owner = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        boolean spare = owner instanceof JTree || owner instanceof JButton;
        if (event.getID() == MouseEvent.MOUSE_PRESSED || (event.getID() == MouseEvent.MOUSE_ENTERED && spare))
            Controls.takeKeys(this);
        super.processMouseEvent(event);
        if (event.getID() != MouseEvent.MOUSE_CLICKED) hear(event);
    }

    @Override
    protected void processMouseMotionEvent(MouseEvent event) {
        super.processMouseMotionEvent(event);
        hear(event);
    }

    void hear(MouseEvent event) {
        if (isEnabled()) mouse(event);
        repaint();
    }
}
