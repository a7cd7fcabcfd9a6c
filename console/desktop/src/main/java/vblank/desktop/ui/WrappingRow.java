package vblank.desktop.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FlowLayout;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** A row of controls that takes as many lines as it needs, so that a narrow window cuts nothing off. */
public final class WrappingRow extends JPanel {
    private final int gap;
    private final int leading = UIScale.scale(4);

    public WrappingRow(int gap) {
        this.gap = UIScale.scale(gap);
        setLayout(new FlowLayout(FlowLayout.LEADING, this.gap, leading));
    }

    /** Adds controls that stay together on one line. */
    public JPanel group(Component... controls) {
        JPanel group = new JPanel(new FlowLayout(FlowLayout.LEADING, UIScale.scale(3), 0));
        for (Component control : controls) {
            group.add(control);
        }
        add(group);
        return group;
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        boolean resized = width != getWidth();
        super.setBounds(x, y, width, height);
        if (resized && getPreferredSize().height != height) {
            SwingUtilities.invokeLater(this::revalidate);
        }
    }

    @Override
    public Dimension getPreferredSize() {
        int room = getWidth() == 0 ? Integer.MAX_VALUE : getWidth() - getInsets().left - getInsets().right - 2 * gap;
        int height = leading + getInsets().top + getInsets().bottom;
        int used = 0;
        int tallest = 0;
        for (Component control : getComponents()) {
            if (!control.isVisible()) {
                continue;
            }
            Dimension size = control.getPreferredSize();
            if (used > 0 && used + size.width > room) {
                height += tallest + leading;
                used = 0;
                tallest = 0;
            }
            used += size.width + (used > 0 ? gap : 0);
            tallest = Math.max(tallest, size.height);
        }
        return new Dimension(1, height + tallest + leading);
    }
}
