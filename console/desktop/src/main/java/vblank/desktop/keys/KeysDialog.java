package vblank.desktop.keys;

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
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import vblank.api.Button;

/** Shows the pad's keys and lets the user change them. */
public final class KeysDialog {
    private record Cell(KeyMap.Slot slot, JButton view) {}

    private final KeyMap keys;
    private final List<Cell> cells = new ArrayList<>();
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
        content.add(new JLabel("Choose a box, then press its new key. Backspace empties it."), BorderLayout.NORTH);
        content.add(table(), BorderLayout.CENTER);
        content.add(buttons, BorderLayout.SOUTH);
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
        JPanel table = new JPanel(new GridLayout(0, 3, 8, 6));
        for (Button button : Button.values()) {
            String name = button.name().charAt(0) + button.name().substring(1).toLowerCase(Locale.ROOT);
            table.add(new JLabel(name));
            for (KeyMap.KeySet set : List.of(KeyMap.KeySet.FIRST, KeyMap.KeySet.SECOND)) {
                Cell cell = new Cell(new KeyMap.Slot(set, button), new JButton());
                cell.view().getAccessibleContext().setAccessibleDescription("Key for " + name);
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
            int key = keys.key(cell.slot());
            String label = key == KeyMap.NO_KEY ? "\u2013" : KeyEvent.getKeyText(key);
            cell.view().setText(cell.equals(chosen) ? "Press a key\u2026" : label);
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
            } else if (key != KeyEvent.VK_ESCAPE && key != KeyEvent.VK_TAB) {
                keys.bind(cell.slot(), event);
            }
            swallowRelease = true;
            listen(null);
        }
        return true;
    }
}
