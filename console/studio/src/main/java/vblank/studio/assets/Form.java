package vblank.studio.assets;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFormattedTextField;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import javax.swing.UIManager;
import javax.swing.text.DefaultFormatter;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.assets.AssetException;
import vblank.desktop.ui.Widgets;

/** Labelled fields, in a panel or as a question. */
public final class Form extends JPanel {
    public Form() {
        super(new GridBagLayout());
    }

    public static JComboBox<String> choice(List<String> choices) {
        var box = new JComboBox<>(choices.toArray(String[]::new));
        var plain = new DefaultListCellRenderer();
        plain.putClientProperty("html.disable", true);
        box.setRenderer(plain);
        return box;
    }

    public <C extends JComponent> C row(String label, C field) {
        var place = new GridBagConstraints();
        place.gridy = getComponentCount() / 2;
        place.fill = GridBagConstraints.HORIZONTAL;
        place.insets = UIScale.scale(new Insets(2, 0, 2, 8));
        add(Panels.quiet(label), place);
        place.weightx = 1;
        place.insets.right = 0;
        add(field, place);
        return field;
    }

    public Supplier<String> text(String label, String value) {
        JTextField field = row(label, new JTextField(value, 16));
        field.selectAll();
        return () -> field.getText().strip();
    }

    public IntSupplier number(String label, int value, int least, int most) {
        JSpinner field = row(label, spinner(value, least, most));
        return () -> (Integer) field.getValue();
    }

    public Supplier<Dimension> size(String label, Dimension value, int most) {
        JSpinner width = spinner(value.width, 1, most);
        JSpinner height = spinner(value.height, 1, most);
        row(label, Panels.row(width, Panels.quiet(" wide   "), height, Panels.quiet(" high")));
        return () -> new Dimension((Integer) width.getValue(), (Integer) height.getValue());
    }

    /** Asks for a new size, and gives the area of the old cells that it covers. */
    public Supplier<Rectangle> area(String label, Dimension old, int most) {
        Supplier<Dimension> size = size(label, old, most);
        JComboBox<String> across = row("Change it at", choice(List.of("the right", "both sides", "the left")));
        JComboBox<String> down = row("and at", choice(List.of("the bottom", "the top and bottom", "the top")));
        return () -> new Rectangle(
                new Point(
                        (old.width - size.get().width) * across.getSelectedIndex() / 2,
                        (old.height - size.get().height) * down.getSelectedIndex() / 2),
                size.get());
    }

    /** Shows the form until the job is done or the user cancels. A refusal is shown under what was typed. */
    public void ask(@Nullable Component owner, String title, Controls.Job job) {
        JLabel refusal = Panels.quiet(" ");
        var pane =
                new JOptionPane(Panels.below(this, refusal), JOptionPane.PLAIN_MESSAGE, JOptionPane.OK_CANCEL_OPTION) {
                    @Override
                    public void selectInitialValue() {
                        Form.this.getComponent(0).transferFocus();
                    }
                };
        while (true) {
            JDialog dialog = pane.createDialog(owner, title);
            dialog.setVisible(true);
            dialog.dispose();
            try {
                if (Objects.equals(pane.getValue(), JOptionPane.OK_OPTION)) job.run();
                return;
            } catch (AssetException | IOException | IllegalArgumentException e) {
                refusal.setText(e.getMessage());
                refusal.setIcon(UIManager.getIcon("OptionPane.warningIcon"));
            }
        }
    }

    public static JSpinner spinner(int value, int least, int most) {
        var spinner = new JSpinner(new SpinnerNumberModel(value, Math.min(value, least), Math.max(value, most), 1));
        var editor = new JSpinner.NumberEditor(spinner, "0");
        JFormattedTextField field = editor.getTextField();
        ((DefaultFormatter) field.getFormatter()).setCommitsOnValidEdit(true);
        field.getInputMap().put(Widgets.key(KeyEvent.VK_ENTER), "none"); // It is for the OK button.
        spinner.setEditor(editor);
        return spinner;
    }
}
