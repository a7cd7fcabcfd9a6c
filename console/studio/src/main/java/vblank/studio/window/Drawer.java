package vblank.studio.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.ScaledEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import vblank.desktop.ui.Widgets;

/** The tabs under the editors: problems, output, search, help and answers. It can be shut down to its tabs. */
final class Drawer extends JTabbedPane {
    private static final int TABS = 28;
    private static final int LOW = 104;
    private static final int HIGH = 230;

    private final JButton toggle = Furniture.flat(Widgets.button("", "Hide or show these tabs (Ctrl+J)", this::toggle));
    private boolean open = true;

    /** The height that the user has dragged it to, or 0. */
    private int dragged;

    Drawer() {
        super(TOP, SCROLL_TAB_LAYOUT);
        Furniture.named(this, "drawer", "Problems, output, search and help");
        Furniture.styled(this, "tabHeight: " + (TABS - 2) + "; tabInsets: 2,12,2,12; tabSelectionHeight: 2");
        setRequestFocusEnabled(false);
        putClientProperty(
                FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, Furniture.row(Box.createHorizontalGlue(), toggle));
        setBorder(new ScaledEmptyBorder(3, 0, 0, 0));
        addChangeListener(event -> revalidate());
        MouseAdapter mouse = new MouseAdapter() {
            private boolean resizing;

            @Override
            public void mouseMoved(MouseEvent at) {
                resizing = at.getY() < UIScale.scale(5);
                setCursor(resizing ? Cursor.getPredefinedCursor(Cursor.N_RESIZE_CURSOR) : null);
            }

            @Override
            public void mouseExited(MouseEvent at) {
                setCursor(null);
            }

            @Override
            public void mousePressed(MouseEvent at) {
                open(true);
            }

            @Override
            public void mouseDragged(MouseEvent at) {
                if (resizing) {
                    dragged = Math.max(2 * TABS, UIScale.unscale(getHeight() - at.getY()));
                    revalidate();
                }
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        open(true);
    }

    /** Opens it at a tab, which takes the place of any other of that title. */
    void show(String title, JComponent panel) {
        int index = indexOfComponent(panel) >= 0 ? indexOfComponent(panel) : indexOfTab(title);
        if (index < 0) {
            addTab(title, panel);
        } else {
            setComponentAt(index, panel);
        }
        setSelectedComponent(panel);
        open(true);
    }

    void toggle() {
        open(!open);
    }

    void open(boolean on) {
        open = on;
        toggle.setText(on ? "Hide" : "Show");
        revalidate();
    }

    @Override
    public Dimension getPreferredSize() {
        int wanted = !open ? TABS + 2 : dragged > 0 ? dragged : getSelectedIndex() < 2 ? LOW : HIGH;
        return new Dimension(
                1, Math.min(UIScale.scale(wanted), Math.max(TABS, getParent().getHeight() * 2 / 3)));
    }
}
