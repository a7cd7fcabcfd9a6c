package vblank.desktop.lab;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import vblank.desktop.ui.Widgets;

/** The panels' switches, on one line. Those that do not fit go into a menu at its end. */
final class SwitchRow extends JPanel {
    private static final int GAP = 4;

    private final List<AbstractButton> switches = new ArrayList<>();
    private final JButton more = Widgets.wire(new JButton("More \u25be"), "The other panels", this::offerTheRest);

    SwitchRow() {
        super(null);
        more.putClientProperty("FlatLaf.style", "margin: 2,4,2,4; minimumWidth: 0");
        add(more);
    }

    void addSwitch(AbstractButton button) {
        switches.add(button);
        add(button, switches.size() - 1);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(1, more.getPreferredSize().height + 2 * UIScale.scale(GAP));
    }

    @Override
    public void doLayout() {
        int gap = UIScale.scale(GAP);
        int all = switches.stream()
                .mapToInt(button -> gap + button.getPreferredSize().width)
                .sum();
        more.setVisible(all > getWidth());
        int room = getWidth() - (more.isVisible() ? more.getPreferredSize().width + gap : 0);
        int x = gap;
        boolean fits = true;
        for (AbstractButton button : switches) {
            Dimension size = button.getPreferredSize();
            fits &= x + size.width <= room;
            button.setVisible(fits);
            button.setBounds(new Rectangle(new Point(x, gap), size));
            x += fits ? size.width + gap : 0;
        }
        more.setBounds(new Rectangle(new Point(x, gap), more.getPreferredSize()));
    }

    private void offerTheRest() {
        JPopupMenu menu = new JPopupMenu();
        for (AbstractButton button : switches) {
            if (!button.isVisible()) {
                menu.add(new JCheckBoxMenuItem(button.getText(), button.isSelected()))
                        .addActionListener(event -> button.doClick(0));
            }
        }
        menu.show(more, 0, more.getHeight());
    }
}
