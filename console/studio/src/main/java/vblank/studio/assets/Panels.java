package vblank.studio.assets;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.FlowLayout;
import java.util.Arrays;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import vblank.desktop.ui.Theme;

/** Lays out the parts of an editor. */
public final class Panels {
    private Panels() {}

    /** Words that matter less. They stay words, whatever a user has named something. */
    public static JLabel quiet(String text) {
        var label = new JLabel() {
            @Override
            public Color getForeground() {
                return Theme.quiet();
            }
        };
        label.putClientProperty("html.disable", true);
        label.setText(text);
        return label;
    }

    public static JPanel row(Component... controls) {
        var row = new JPanel(new FlowLayout(FlowLayout.LEADING, UIScale.scale(1), 0));
        Arrays.stream(controls).forEach(row::add);
        return row;
    }

    /** One thing above another, which gets the room that is left. */
    public static JPanel above(Component top, Component rest) {
        var panel = new JPanel(new BorderLayout(0, UIScale.scale(4)));
        panel.add(top, BorderLayout.NORTH);
        panel.add(rest);
        return panel;
    }

    public static JPanel below(Component rest, Component bottom) {
        var panel = new JPanel(new BorderLayout(0, UIScale.scale(4)));
        panel.add(rest);
        panel.add(bottom, BorderLayout.SOUTH);
        return panel;
    }

    /** A part of an editor under its title, with its buttons beside that. */
    public static JPanel section(String title, JComponent body, Component... buttons) {
        var heading = new JPanel(new BorderLayout());
        var label = new JLabel(title);
        label.putClientProperty(FlatClientProperties.STYLE, "font: bold");
        heading.add(label);
        heading.add(row(buttons), BorderLayout.EAST);
        heading.add(Box.createVerticalStrut(UIScale.scale(24)), BorderLayout.WEST);
        return above(heading, body);
    }

    public static JScrollPane scrolling(JComponent view) {
        var pane = new JScrollPane(view);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
        pane.getHorizontalScrollBar().setUnitIncrement(UIScale.scale(16));
        pane.setInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, null); // The arrow keys are the editor's.
        return pane;
    }
}
