package vblank.desktop.lab;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JSplitPane;
import javax.swing.plaf.basic.BasicSplitPaneDivider;
import org.jspecify.annotations.Nullable;
import vblank.desktop.ui.Preferences;
import vblank.desktop.ui.Widgets;

/** The lab's layout: the picture over its caption, the lesson and the panels beside them, and time along the foot. */
final class LabLayout extends JPanel {
    private static final String DIVIDER = "lab.divider";

    final WrappingRow switches = new WrappingRow(4);
    final PanelStack stack = new PanelStack();

    private final Preferences preferences;
    private final JPanel left = new JPanel(new BorderLayout());
    private final JPanel lesson = new JPanel(new BorderLayout());
    private final JSplitPane split;

    /** The picture's share of the width, in thousandths. */
    private int share;

    LabLayout(Preferences preferences, Caption caption, JComponent timeBar) {
        super(new BorderLayout());
        this.preferences = preferences;
        share = preferences.number(DIVIDER, 520, 200, 800);
        left.add(caption, BorderLayout.SOUTH);
        left.setMinimumSize(UIScale.scale(new Dimension(320, 1)));

        JScrollPane scroller = new JScrollPane(stack);
        scroller.putClientProperty("FlatLaf.style", "borderColor: $Panel.background");
        JPanel panels = new JPanel(new BorderLayout());
        panels.add(switches, BorderLayout.NORTH);
        panels.add(scroller, BorderLayout.CENTER);
        JPanel right = new JPanel(new BorderLayout());
        right.add(lesson, BorderLayout.NORTH);
        right.add(panels, BorderLayout.CENTER);
        right.setMinimumSize(UIScale.scale(new Dimension(380, 1)));

        split = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, left, right);
        // F6 is the menu's, for moving between the game and the lab. F8 still takes hold of the divider.
        split.getInputMap(WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(Widgets.key(KeyEvent.VK_F6), "none");
        split.addPropertyChangeListener(JSplitPane.DIVIDER_LOCATION_PROPERTY, event -> dividerMoved());
        split.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                placeDivider();
            }
        });
        split.setResizeWeight(0.5);
        JPanel foot = new JPanel(new BorderLayout());
        foot.add(new JSeparator(), BorderLayout.NORTH);
        foot.add(timeBar, BorderLayout.CENTER);
        foot.add(new JSeparator(), BorderLayout.SOUTH);
        add(split, BorderLayout.CENTER);
        add(foot, BorderLayout.SOUTH);
    }

    void hold(JComponent picture) {
        left.add(picture, BorderLayout.CENTER);
    }

    void lesson(@Nullable JComponent text) {
        lesson.removeAll();
        if (text != null) {
            lesson.add(text, BorderLayout.CENTER);
            lesson.add(new JSeparator(), BorderLayout.SOUTH);
        }
        revalidate();
        repaint();
    }

    /** Swing moves the divider too, when the window changes size, but only the user's choice is kept. */
    private void dividerMoved() {
        if (EventQueue.getCurrentEvent() instanceof InputEvent input
                && (split.equals(input.getComponent()) || input.getComponent() instanceof BasicSplitPaneDivider)) {
            share = Math.round(1000f * split.getDividerLocation() / Math.max(1, split.getWidth()));
            preferences.put(DIVIDER, share);
        }
    }

    private void placeDivider() {
        int most = split.getWidth() - split.getRightComponent().getMinimumSize().width;
        split.setDividerLocation(
                Math.max(left.getMinimumSize().width, Math.min(most, split.getWidth() * share / 1000)));
    }
}
