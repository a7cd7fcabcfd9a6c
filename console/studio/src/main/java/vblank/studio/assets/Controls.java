package vblank.studio.assets;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.event.ActionEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.io.IOException;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.DefaultComboBoxModel;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import javax.swing.SpinnerNumberModel;
import javax.swing.text.JTextComponent;
import vblank.cartridge.assets.AssetException;
import vblank.desktop.ui.Notices;
import vblank.desktop.ui.Widgets;

/** The buttons, fields and keys of one editor. None of its buttons takes the keys from the work. */
public final class Controls {
    private static final String WORK = "vblank.work";

    /** Something that the user asked for, which may be refused with a sentence. */
    public interface Job {
        void run() throws AssetException, IOException;
    }

    /** A job that takes a number. */
    public interface NumberJob {
        void run(double value) throws AssetException, IOException;
    }

    /** A job that takes what was typed. */
    public interface TextJob {
        void run(String text) throws AssetException, IOException;
    }

    private record Binding(BooleanSupplier wanted, Job job) {}

    private final Map<KeyStroke, List<Binding>> bindings = new HashMap<>();

    /** Each hands in what has been typed in a field, before anything else can change what the field is about. */
    private final List<Job> handIns = new ArrayList<>();

    private final JComponent root;
    private final Notices notices;
    private final List<Runnable> followers = new ArrayList<>();
    private boolean following;

    Controls(JComponent root, Notices notices) {
        this.root = root;
        this.notices = notices;
    }

    /** Gives the keys to the work of the editor that this is a part of. */
    static void takeKeys(Component part) {
        for (Component outer = part; outer != null; outer = outer.getParent()) {
            if (outer instanceof JComponent editor && editor.getClientProperty(WORK) instanceof JComponent work) {
                work.requestFocusInWindow();
            }
        }
    }

    void keysGoTo(JComponent work) {
        work.setFocusable(true);
        root.putClientProperty(WORK, work);
    }

    /** Does a job, tells the user if it is refused, and brings every control up to date. */
    public void run(Job job) {
        if (following) return;
        try {
            for (Job handIn : handIns) handIn.run();
            job.run();
        } catch (AssetException | IOException | IllegalArgumentException refusal) {
            notices.warn(String.valueOf(refusal.getMessage()));
        }
        refresh();
    }

    /** Adds something that shows the editor's state. What it sets in a control does not count as the user's doing. */
    public void follow(Runnable follower) {
        followers.add(follower);
    }

    public void refresh() {
        following = true;
        try {
            followers.forEach(Runnable::run);
        } finally {
            following = false;
        }
        root.repaint();
    }

    /** Keys as {@link KeyStroke} names them, with commas between. Ctrl is Command on macOS. */
    public void keys(String keys, Job job) {
        keys(keys, () -> true, job);
    }

    /** Keys that are left to others while they are not wanted. All are while text is being typed. */
    public void keys(String keys, BooleanSupplier wanted, Job job) {
        for (String name : keys.isEmpty() ? new String[0] : keys.split(", ", -1)) {
            KeyStroke key = KeyStroke.getKeyStroke(SystemInfo.isMacOS ? name.replace("ctrl", "meta") : name);
            List<Binding> rivals = bindings.computeIfAbsent(key, first -> new ArrayList<>());
            rivals.add(new Binding(wanted, job));
            root.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(key, key);
            root.getActionMap().put(key, new AbstractAction() {
                @Override
                public boolean isEnabled() {
                    Component owner = KeyboardFocusManager.getCurrentKeyboardFocusManager()
                            .getFocusOwner();
                    return !(owner instanceof JTextComponent)
                            && rivals.stream().anyMatch(each -> each.wanted.getAsBoolean());
                }

                @Override
                public void actionPerformed(ActionEvent event) {
                    rivals.stream()
                            .filter(each -> each.wanted.getAsBoolean())
                            .findFirst()
                            .ifPresent(each -> run(each.job));
                }
            });
        }
    }

    public void arrows(BooleanSupplier wanted, Consumer<Point> step) {
        Map.of("LEFT", new Point(-1, 0), "RIGHT", new Point(1, 0), "UP", new Point(0, -1), "DOWN", new Point(0, 1))
                .forEach((key, way) -> keys(key, wanted, () -> step.accept(way)));
    }

    /** A button that shows an icon or a word. Its tip names the first of its keys. */
    public JButton button(Object face, String tip, String keys, Job job) {
        return wire(new JButton(), face, tip, keys, job);
    }

    /** A button that is down while something is so. */
    public JToggleButton toggle(Object face, String tip, String keys, BooleanSupplier down, Job job) {
        var button = wire(new JToggleButton(), face, tip, keys, job);
        follow(() -> button.setSelected(down.getAsBoolean()));
        return button;
    }

    public <C extends JComponent> C enabled(BooleanSupplier when, C control) {
        follow(() -> control.setEnabled(when.getAsBoolean()));
        return control;
    }

    public <C extends JComponent> C shown(BooleanSupplier when, C control) {
        follow(() -> control.setVisible(when.getAsBoolean()));
        return control;
    }

    public JSpinner number(String tip, int least, int most, int step, DoubleSupplier value, NumberJob job) {
        var spinner = new JSpinner(new SpinnerNumberModel(least, least, most, step));
        var editor = new JSpinner.NumberEditor(spinner, "0");
        editor.getTextField().setColumns(Math.min(3, String.valueOf(most).length()));
        editor.getTextField().addActionListener(event -> takeKeys(spinner));
        spinner.setEditor(editor);
        spinner.setToolTipText(tip);
        spinner.setRequestFocusEnabled(false);
        handIns.add(() -> {
            try {
                if (editor.getTextField().hasFocus()) spinner.commitEdit();
            } catch (ParseException notANumber) {
                editor.getTextField().setValue(spinner.getValue());
            }
        });
        spinner.addChangeListener(event -> {
            double chosen = ((Number) spinner.getValue()).doubleValue();
            if (!following) editor.getTextField().setValue(spinner.getValue()); // Or the old text would be handed in.
            run(() -> job.run(chosen));
        });
        follow(() -> spinner.setValue((int) Math.round(value.getAsDouble())));
        return spinner;
    }

    /** A field whose text counts at Enter, or when the user turns to something else. */
    public JTextField text(String hint, Supplier<String> value, TextJob job) {
        var field = new JTextField(4);
        var given = new AtomicReference<>("");
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, hint);
        field.addActionListener(event -> takeKeys(field));
        field.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                run(() -> {});
            }
        });
        handIns.add(() -> {
            if (!field.getText().equals(given.getAndSet(field.getText())))
                job.run(field.getText().strip());
        });
        follow(() -> {
            field.setText(value.get());
            given.set(field.getText());
        });
        return field;
    }

    /** A slider in hundredths. One drag is one change. */
    public JSlider slider(double least, double most, DoubleSupplier value, NumberJob job) {
        var slider = new JSlider((int) (least * 100), (int) (most * 100));
        slider.setRequestFocusEnabled(false);
        slider.setPreferredSize(UIScale.scale(new Dimension(110, 20)));
        slider.addChangeListener(event -> {
            if (!slider.getValueIsAdjusting()) run(() -> job.run(slider.getValue() / 100.0));
        });
        follow(() -> slider.setValue((int) Math.round(value.getAsDouble() * 100)));
        return slider;
    }

    /** A list to choose from. It is filled again only when its choices change. */
    public JComboBox<String> choice(Supplier<List<String>> choices, IntSupplier chosen, NumberJob job) {
        JComboBox<String> box = Form.choice(List.of());
        box.setPrototypeDisplayValue("12345678");
        box.setRequestFocusEnabled(false);
        box.addActionListener(event -> run(() -> job.run(box.getSelectedIndex())));
        follow(() -> {
            List<String> now = choices.get();
            if (!now.equals(IntStream.range(0, box.getItemCount())
                    .mapToObj(box::getItemAt)
                    .toList())) {
                box.setModel(new DefaultComboBoxModel<>(now.toArray(String[]::new)));
            }
            box.setSelectedIndex(Math.min(chosen.getAsInt(), now.size() - 1));
        });
        return box;
    }

    public JLabel label(Supplier<String> text) {
        JLabel label = Panels.quiet("");
        follow(() -> label.setText(text.get()));
        return label;
    }

    private <B extends AbstractButton> B wire(B button, Object face, String tip, String keys, Job job) {
        if (face instanceof Icon icon) {
            button.setIcon(icon);
            button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
            button.setMargin(new Insets(4, 4, 4, 4));
        } else {
            button.setText(face.toString());
            button.putClientProperty(FlatClientProperties.MINIMUM_WIDTH, 0);
            button.setMargin(new Insets(2, 7, 2, 7));
        }
        button.getAccessibleContext().setAccessibleName(tip);
        keys(keys, () -> button.isEnabled() && button.isShowing(), job);
        String key = Arrays.stream(keys.replaceFirst(", .*", "").split(" "))
                .map(word -> word.isEmpty()
                        ? ""
                        : word.substring(0, 1).toUpperCase(Locale.ROOT)
                                + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining("+"));
        return Widgets.wire(button, keys.isEmpty() ? tip : tip + "  (" + key + ")", () -> {
            if (!button.hasFocus()) takeKeys(button);
            run(job);
        });
    }
}
