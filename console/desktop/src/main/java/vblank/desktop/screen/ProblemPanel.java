package vblank.desktop.screen;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.FlowLayout;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import vblank.desktop.ui.Widgets;
import vblank.machine.model.Fault;

/** Shows a crash or a load error over the foot of the picture, and leaves the keys with the game. */
public final class ProblemPanel extends JPanel {
    private static final int MOST_ROWS = 10;

    private final JLabel heading = new JLabel();
    private final JTextArea details = new JTextArea();
    private final JButton reset = Widgets.button("Reset", "Start the cartridge again (Ctrl+R)", () -> {});
    private final JButton before =
            Widgets.button("Just before", "Go to just before the crash, and see the values", () -> {});
    private boolean showsFault;

    public ProblemPanel(Session session) {
        super(new BorderLayout(0, 8));
        setName("problem");
        setBorder(BorderFactory.createCompoundBorder(
                BorderFactory.createMatteBorder(3, 0, 0, 0, new Color(0xE2363F)),
                BorderFactory.createEmptyBorder(8, 12, 12, 12)));
        heading.putClientProperty(FlatClientProperties.STYLE_CLASS, "h3");
        details.putClientProperty(FlatClientProperties.STYLE_CLASS, "monospaced");
        details.setEditable(false);
        details.setLineWrap(true);
        details.setWrapStyleWord(true);
        details.setRequestFocusEnabled(false);
        details.setName("problem-details");
        reset.addActionListener(event -> session.player.reset());

        JPanel buttons = new JPanel(new FlowLayout(FlowLayout.TRAILING, 6, 0));
        before.setName("just-before");
        buttons.add(before);
        buttons.add(reset);
        buttons.add(Widgets.button("Copy", "Copy this message", this::copy));
        buttons.add(Widgets.button("Hide", "Hide this message (Esc)", this::dismiss));
        JPanel top = new JPanel(new BorderLayout());
        top.add(heading, BorderLayout.CENTER);
        top.add(buttons, BorderLayout.EAST);
        add(top, BorderLayout.NORTH);
        add(new JScrollPane(details), BorderLayout.CENTER);
        setVisible(false);
    }

    /** Gives a crash the button that goes to just before it. */
    public void onJustBefore(Runnable action) {
        before.addActionListener(event -> action.run());
    }

    public void showError(String title, String text) {
        showsFault = false;
        show(title, text);
    }

    public void showFault(Fault fault) {
        showsFault = true;
        show(
                "The cartridge crashed"
                        + fault.place().map(place -> " at " + place).orElse(""),
                fault.describe());
    }

    /** Hides a crash that is over, but not a load error. */
    public void faultCleared() {
        if (showsFault) {
            dismiss();
        }
    }

    public void dismiss() {
        setVisible(false);
    }

    private void show(String title, String text) {
        heading.setText(title);
        details.setText(text);
        details.setRows(Math.min(
                MOST_ROWS, text.lines().mapToInt(line -> 1 + line.length() / 70).sum() + 1));
        details.setCaretPosition(0);
        reset.setVisible(showsFault);
        before.setVisible(showsFault && before.getActionListeners().length > 1);
        setVisible(true);
        revalidate();
    }

    private void copy() {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(details.getText()), null);
    }
}
