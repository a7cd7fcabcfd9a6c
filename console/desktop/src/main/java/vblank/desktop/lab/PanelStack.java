package vblank.desktop.lab;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.beans.PropertyChangeListener;
import java.util.Arrays;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.Scrollable;

/** The open panels, one under another. Each gets its preferred height and a share of the rest, up to its maximum. */
final class PanelStack extends JPanel implements Scrollable {
    private final PropertyChangeListener reveal = event -> {
        if (event.getNewValue() instanceof JComponent control && isAncestorOf(control)) {
            control.scrollRectToVisible(new Rectangle(control.getSize()));
        }
    };

    private boolean headings = true;

    PanelStack() {
        super(null);
        // With the focus here, the arrow and page keys scroll.
        setFocusable(true);
        getAccessibleContext().setAccessibleName("Lab panels");
    }

    void present(Map<Panel, ? extends JComponent> panels) {
        removeAll();
        panels.forEach((panel, view) -> add(new Section(panel, view)));
        headings(headings);
    }

    /** Without headings, a lone panel goes unnamed. Several are always named. */
    void headings(boolean on) {
        headings = on;
        for (Component section : getComponents()) {
            ((Section) section).heading.setVisible(on || getComponentCount() > 1);
        }
        revalidate();
        repaint();
    }

    @Override
    public void addNotify() {
        super.addNotify();
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addPropertyChangeListener("focusOwner", reveal);
    }

    @Override
    public void removeNotify() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removePropertyChangeListener("focusOwner", reveal);
        super.removeNotify();
    }

    @Override
    public void doLayout() {
        int spare = Math.max(0, getHeight() - getPreferredSize().height);
        double appetite =
                Arrays.stream(getComponents()).mapToInt(PanelStack::appetite).sum();
        int y = 0;
        for (Component section : getComponents()) {
            int height = section.getPreferredSize().height
                    + (int) (appetite(section) * Math.min(1, spare / Math.max(1, appetite)));
            section.setBounds(0, y, getWidth(), height);
            y += height;
        }
    }

    private static int appetite(Component section) {
        Component view = ((Section) section).view;
        return view.isMaximumSizeSet() ? Math.max(0, view.getMaximumSize().height - view.getPreferredSize().height) : 0;
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(
                1,
                Arrays.stream(getComponents())
                        .mapToInt(section -> section.getPreferredSize().height)
                        .sum());
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return new Dimension(1, 1);
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(24);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height * 3 / 4;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent().getHeight() >= getPreferredSize().height;
    }

    /** A panel under its heading. */
    private static final class Section extends JPanel {
        final JComponent view;
        final JPanel heading;

        Section(Panel panel, JComponent view) {
            super(new BorderLayout(0, UIScale.scale(3)));
            this.view = view;
            int margin = UIScale.scale(8);
            setBorder(BorderFactory.createEmptyBorder(margin / 2, margin, margin / 2, margin));
            JLabel title = new JLabel(panel.title());
            title.putClientProperty(FlatClientProperties.STYLE_CLASS, "h4");
            JLabel purpose = new JLabel(panel.purpose());
            purpose.putClientProperty(FlatClientProperties.STYLE_CLASS, "medium");
            purpose.putClientProperty(
                    FlatClientProperties.STYLE, "[light]foreground: #585D66; [dark]foreground: #A4A9B0");
            heading = new JPanel(new BorderLayout(margin, 0));
            heading.add(title, BorderLayout.WEST);
            heading.add(purpose, BorderLayout.CENTER);
            add(heading, BorderLayout.NORTH);
            add(view, BorderLayout.CENTER);
        }
    }
}
