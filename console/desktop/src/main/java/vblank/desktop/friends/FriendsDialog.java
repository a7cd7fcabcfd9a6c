package vblank.desktop.friends;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FlowLayout;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import vblank.desktop.ui.Widgets;

/** A column of rows above some buttons. The game runs on behind it. */
abstract class FriendsDialog extends JDialog {
    private static final int WIDE = 590;

    final Friends friends;
    private final Box rows = Box.createVerticalBox();
    private final JPanel buttons = new JPanel(new FlowLayout(FlowLayout.TRAILING, 8, 0));

    FriendsDialog(Friends friends, String title) {
        super(friends.frame, title);
        this.friends = friends;
        JPanel content = new JPanel(new BorderLayout(0, 6));
        content.setBorder(BorderFactory.createEmptyBorder(16, 16, 14, 8));
        rows.setBorder(BorderFactory.createEmptyBorder(0, 0, 0, 8));
        content.add(rows, BorderLayout.CENTER);
        content.add(buttons, BorderLayout.SOUTH);
        setContentPane(content);
        setResizable(false);
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        Widgets.onEscape(this, this::dispose);
    }

    final <C extends JComponent> C row(C component) {
        component.setAlignmentX(Component.LEFT_ALIGNMENT);
        rows.add(component);
        rows.add(Box.createVerticalStrut(10));
        return component;
    }

    /** Plain text that wraps. */
    final JTextArea words(String name, String text) {
        JTextArea area = new JTextArea(text) {
            @Override
            public Dimension getPreferredSize() {
                setSize(UIScale.scale(WIDE), Short.MAX_VALUE);
                return new Dimension(UIScale.scale(WIDE), getText().isEmpty() ? 0 : super.getPreferredSize().height);
            }
        };
        area.setName(name);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setBorder(null);
        area.setFont(new JLabel().getFont());
        return row(area);
    }

    /** The last one is what Enter presses. */
    final JButton button(String name, String text, Runnable action) {
        JButton button = new JButton(text);
        button.setName(name);
        button.addActionListener(event -> action.run());
        buttons.add(button);
        getRootPane().setDefaultButton(button);
        return button;
    }

    final void open() {
        pack();
        setLocationRelativeTo(getOwner());
        setVisible(true);
    }
}
