package vblank.studio.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.ScaledEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.ListModel;
import javax.swing.ListSelectionModel;
import vblank.desktop.ui.Notices;
import vblank.desktop.ui.Theme;
import vblank.desktop.ui.Widgets;
import vblank.studio.code.CodeColours;

/** Makes the plain pieces that the studio's pages are built from. */
final class Furniture {
    private Furniture() {}

    static <C extends JComponent> C styled(C component, String style) {
        component.putClientProperty(FlatClientProperties.STYLE, style);
        return component;
    }

    static <C extends JComponent> C named(C component, String name, String spoken) {
        component.setName(name);
        component.getAccessibleContext().setAccessibleName(spoken);
        return component;
    }

    static <C extends JComponent> C padded(C component, int upAndDown, int sides) {
        component.setBorder(new ScaledEmptyBorder(upAndDown, sides, upAndDown, sides));
        return component;
    }

    /** Its text is never read as HTML. */
    static JLabel label(String text) {
        JLabel label = new JLabel();
        label.putClientProperty("html.disable", true);
        label.setText(text);
        return label;
    }

    static JLabel quiet(String text) {
        return styled(label(text), "[dark]foreground: #A4A9B0; [light]foreground: #585D66");
    }

    static JLabel heading(String text, String size) {
        JLabel label = label(text);
        label.putClientProperty(FlatClientProperties.STYLE_CLASS, size);
        return label;
    }

    /** Text that wraps. */
    static JTextArea paragraph(String text) {
        JTextArea area = new JTextArea(text);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setMinimumSize(new Dimension());
        return styled(area, "margin: 0,0,0,0");
    }

    static <B extends AbstractButton> B flat(B button) {
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return button;
    }

    static JPanel row(Component... parts) {
        JPanel row = new JPanel();
        row.setLayout(new BoxLayout(row, BoxLayout.LINE_AXIS));
        row.setOpaque(false);
        for (Component part : parts) {
            row.add(Box.createHorizontalStrut(row.getComponentCount() == 0 ? 0 : UIScale.scale(4)));
            row.add(part);
        }
        return row;
    }

    /** Parts one under another, each as wide as the whole. What height is left over stays at the foot. */
    static JPanel column(int gap, Component... parts) {
        JPanel column = new JPanel(new GridBagLayout());
        GridBagConstraints place = new GridBagConstraints();
        place.gridx = 0;
        place.weightx = 1;
        place.fill = GridBagConstraints.HORIZONTAL;
        place.insets = new Insets(0, 0, UIScale.scale(gap), 0);
        for (Component part : parts) {
            column.add(part, place);
        }
        place.weighty = 1;
        place.insets = new Insets(0, 0, 0, 0);
        column.add(Box.createGlue(), place);
        return column;
    }

    static JScrollPane scrolling(JComponent view) {
        JScrollPane scroller = new JScrollPane(view);
        scroller.setBorder(BorderFactory.createEmptyBorder());
        return scroller;
    }

    static JTextField field(String name, String hint, int columns) {
        JTextField field = named(new JTextField(columns), name, hint);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, hint);
        return field;
    }

    static void onKey(JComponent around, KeyStroke key, Runnable action) {
        around.registerKeyboardAction(event -> action.run(), key, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
    }

    /** A list of a text and a quieter place for each item. A click or Enter chooses one. */
    static <T> JList<T> list(
            ListModel<T> items,
            Function<T, String> text,
            Function<T, String> place,
            Function<T, Color> ink,
            Consumer<T> chosen) {
        JList<T> list = new JList<>(items);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        JLabel first = label("");
        JLabel second = label("");
        JPanel row = padded(new JPanel(new BorderLayout(12, 0)), 2, 10);
        row.add(first, BorderLayout.CENTER);
        row.add(second, BorderLayout.EAST);
        list.setCellRenderer((owner, item, index, selected, focused) -> {
            first.setText(text.apply(item));
            first.setFont(owner.getFont());
            first.setForeground(ink.apply(item));
            second.setText(place.apply(item));
            second.setFont(owner.getFont());
            second.setForeground(Theme.quiet());
            row.setBackground(selected ? CodeColours.SELECTED.get() : owner.getBackground());
            row.setToolTipText(" " + first.getText());
            return row;
        });
        list.setFixedCellWidth(1);
        Runnable choose = () -> Optional.ofNullable(list.getSelectedValue()).ifPresent(chosen);
        onKey(list, Widgets.key(KeyEvent.VK_ENTER), choose);
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent mouse) {
                choose.run();
            }
        });
        return styled(list, "background: $Panel.background");
    }

    /** Runs slow work on a thread of its own. */
    static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "vblank-studio");
        thread.setDaemon(true);
        thread.start();
    }

    /** Has the system open a page or a folder. */
    static void showOutside(Path file, Notices notices) {
        inBackground(() -> {
            try {
                java.awt.Desktop.getDesktop().open(file.toFile());
            } catch (IOException | UnsupportedOperationException | IllegalArgumentException e) {
                notices.warn("This computer named no program to open it with. It is at " + file);
            }
        });
    }
}
