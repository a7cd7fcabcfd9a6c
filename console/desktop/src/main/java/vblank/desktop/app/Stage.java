package vblank.desktop.app;

import java.awt.Component;
import java.awt.Dimension;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;

/** The middle of the window: the picture or the shelf, with any problem laid over its foot so that nothing moves. */
final class Stage extends JLayeredPane {
    private final JComponent problems;

    Stage(JComponent problems) {
        this.problems = problems;
        add(problems, MODAL_LAYER);
    }

    /** Shows this in place of what was there. */
    void present(JComponent scene) {
        if (!equals(scene.getParent())) {
            add(scene, DEFAULT_LAYER);
        }
        for (Component other : getComponentsInLayer(DEFAULT_LAYER)) {
            other.setVisible(other.equals(scene));
        }
        revalidate();
    }

    @Override
    public void doLayout() {
        for (Component scene : getComponentsInLayer(DEFAULT_LAYER)) {
            scene.setBounds(0, 0, getWidth(), getHeight());
        }
        int height = Math.min(problems.getPreferredSize().height, getHeight() * 2 / 3);
        problems.setBounds(0, getHeight() - height, getWidth(), height);
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension(320, 240);
    }
}
