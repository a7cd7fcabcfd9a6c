package vblank.desktop.keys;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.awt.GridLayout;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import vblank.api.Button;
import vblank.desktop.ui.Theme;
import vblank.machine.model.Words;

/** Shows the pad's keys and gamepad controls, and lets the user change them. */
public final class KeysDialog implements Gamepads.Listener {
    private static final List<String> HEADINGS = List.of("", "Player 1", "or", "Player 2", "Gamepads", "or");

    private record Cell(KeyMap.Slot slot, JButton view) {}

    private final KeyMap keys;
    private final List<Cell> cells = new ArrayList<>();
    private final JTextArea notes = new JTextArea(6, 0);
    private @Nullable Cell listening;

    /** The chosen key's release must not reach the button that has the focus. */
    private boolean swallowRelease;

    private KeysDialog(KeyMap keys) {
        this.keys = keys;
    }

    /** Returns when the dialog has been closed. */
    public static void show(Window owner, KeyMap keys) {
        new KeysDialog(keys).open(owner);
    }

    private void open(Window owner) {
        JDialog dialog = new JDialog(owner, "Keys", JDialog.DEFAULT_MODALITY_TYPE);
        JButton defaults = new JButton("Restore defaults");
        defaults.addActionListener(event -> {
            keys.restoreDefaults();
            listen(null);
        });
        JButton done = new JButton("Done");
        done.addActionListener(event -> dialog.dispose());
        JPanel buttons = new JPanel(new FlowLayout(FlowLayout.TRAILING, 6, 0));
        buttons.add(defaults);
        buttons.add(done);

        JPanel content = new JPanel(new BorderLayout(0, 14));
        content.setBorder(BorderFactory.createEmptyBorder(16, 18, 14, 18));
        content.add(
                new JLabel("Choose a box, then press its new key or gamepad button. Backspace empties it."),
                BorderLayout.NORTH);
        content.add(table(), BorderLayout.CENTER);
        notes.setName("gamepad-status");
        notes.setEditable(false);
        notes.setFocusable(false);
        notes.setOpaque(false);
        notes.setBorder(null);
        notes.setLineWrap(true);
        notes.setWrapStyleWord(true);
        notes.setForeground(Theme.quiet());
        JPanel foot = new JPanel(new BorderLayout(0, 6));
        foot.add(notes, BorderLayout.CENTER);
        foot.add(buttons, BorderLayout.SOUTH);
        content.add(foot, BorderLayout.SOUTH);
        Gamepads.listen(content, this);
        statusChanged();
        content.registerKeyboardAction(
                event -> dialog.dispose(),
                KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                JComponent.WHEN_IN_FOCUSED_WINDOW);
        listen(null);

        dialog.setContentPane(content);
        dialog.getRootPane().setDefaultButton(done);
        dialog.setDefaultCloseOperation(JDialog.DISPOSE_ON_CLOSE);
        dialog.pack();
        dialog.setLocationRelativeTo(owner);
        KeyEventDispatcher dispatcher = this::capture;
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(dispatcher);
        try {
            dialog.setVisible(true);
        } finally {
            KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(dispatcher);
        }
    }

    private JPanel table() {
        JPanel table = new JPanel(new GridLayout(0, HEADINGS.size(), 8, 6));
        HEADINGS.forEach(heading -> table.add(new JLabel(heading, JLabel.CENTER)));
        for (Button button : Button.values()) {
            String name = button.name().charAt(0) + button.name().substring(1).toLowerCase(Locale.ROOT);
            table.add(new JLabel(name));
            for (KeyMap.KeySet set : KeyMap.KeySet.values()) {
                Cell cell = new Cell(new KeyMap.Slot(set, button), new JButton());
                cell.view().putClientProperty(FlatClientProperties.MINIMUM_WIDTH, 130);
                cell.view().getAccessibleContext().setAccessibleDescription(name + ", " + Words.of(set));
                cell.view().addActionListener(event -> listen(cell));
                cells.add(cell);
                table.add(cell.view());
            }
        }
        return table;
    }

    private void listen(@Nullable Cell chosen) {
        listening = chosen;
        for (Cell cell : cells) {
            String prompt = cell.slot().set().isGamepad() ? "Press a button\u2026" : "Press a key\u2026";
            cell.view()
                    .setText(
                            cell.equals(chosen)
                                    ? prompt
                                    : keys.label(cell.slot()).orElse("\u2013"));
        }
    }

    @Override
    public void statusChanged() {
        notes.setText(
                "Player 2's keys work in games for two or more. Default keys go by place, and have their US names here.\n\n"
                        + String.join("\n", Gamepads.status()));
    }

    @Override
    public void changed(int player, GamepadControl control, boolean down) {
        if (down && listening != null && listening.slot().set().isGamepad()) {
            keys.bind(listening.slot(), control);
            listen(null);
        }
    }

    private boolean capture(KeyEvent event) {
        Cell cell = listening;
        if (cell == null) {
            boolean swallow = swallowRelease;
            swallowRelease &= event.getID() != KeyEvent.KEY_RELEASED;
            return swallow;
        }
        if (event.getID() == KeyEvent.KEY_PRESSED) {
            int key = event.getKeyCode();
            if (key == KeyEvent.VK_BACK_SPACE) {
                keys.clear(cell.slot());
            } else if (key != KeyEvent.VK_ESCAPE
                    && key != KeyEvent.VK_TAB
                    && !cell.slot().set().isGamepad()) {
                keys.bind(cell.slot(), event);
            }
            swallowRelease = true;
            listen(null);
        }
        return true;
    }
}
