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
import vblank.api.Screen;
import vblank.desktop.ui.Preferences;
import vblank.desktop.ui.Widgets;

/** The lab's layout: the picture over its caption, the lesson and the panels beside them, and time along the foot. */
final class LabLayout extends JPanel {
    private static final String DIVIDER = "lab.divider";

    /** Room for the longest line of a lesson's code. */
    private static final int LESSON_WIDTH = 630;

    final SwitchRow switches = new SwitchRow();
    final PanelStack stack = new PanelStack();

    private final Preferences preferences;
    private final JPanel left = new JPanel(new BorderLayout());
    private final JPanel lesson = new JPanel(new BorderLayout());
    private final JPanel panels = new JPanel(new BorderLayout());
    private final JSplitPane split;

    /** The picture's share of the width, in thousandths. */
    private int share;

    LabLayout(Preferences preferences, Caption caption, JComponent timeBar) {
        super(new BorderLayout());
        this.preferences = preferences;
        share = preferences.number(DIVIDER, 520, 200, 800);
        left.add(caption, BorderLayout.SOUTH);
        left.setMinimumSize(new Dimension(2 * Screen.WIDTH, 1));

        JScrollPane scroller = new JScrollPane(stack);
        scroller.putClientProperty("FlatLaf.style", "borderColor: $Panel.background");
        panels.add(switches, BorderLayout.NORTH);
        panels.add(scroller, BorderLayout.CENTER);

        split = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, left, new RightSide());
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

    @Override
    public void updateUI() {
        super.updateUI();
        // The size of text may have changed, and with it the room that a lesson needs.
        EventQueue.invokeLater(this::placeDivider);
    }

    void hold(JComponent picture) {
        left.add(picture, BorderLayout.CENTER);
    }

    void lesson(@Nullable JComponent text) {
        lesson.removeAll();
        if (text != null) {
            lesson.add(text, BorderLayout.CENTER);
        }
        // A lesson needs the room, and the menu has the same switches.
        switches.setVisible(text == null);
        stack.headings(text == null);
        placeDivider();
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
        if (lesson.getComponentCount() > 0) {
            most = Math.min(most, Math.max(3 * Screen.WIDTH, split.getWidth() - UIScale.scale(LESSON_WIDTH)));
        }
        split.setDividerLocation(
                Math.max(left.getMinimumSize().width, Math.min(most, split.getWidth() * share / 1000)));
    }

    /** The lesson over the panels. When both do not fit, the panels get what they need, up to half. */
    private final class RightSide extends JPanel {
        RightSide() {
            super(null);
            add(lesson);
            add(panels);
        }

        @Override
        public void doLayout() {
            int needed = Math.min(stack.getPreferredSize().height + UIScale.scale(4), getHeight() / 2);
            int top = Math.min(lesson.getPreferredSize().height, getHeight() - needed);
            lesson.setBounds(0, 0, getWidth(), top);
            panels.setBounds(0, top, getWidth(), getHeight() - top);
        }

        @Override
        public Dimension getMinimumSize() {
            return UIScale.scale(new Dimension(380, 1));
        }
    }
}
