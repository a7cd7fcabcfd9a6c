package vblank.studio.window;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.Timer;
import vblank.desktop.app.Workbench;
import vblank.desktop.ui.Widgets;
import vblank.host.driving.Printout;
import vblank.studio.code.CodeColours;

/** Lays the studio out, and shows where the keys go. */
final class StudioView extends JPanel {
    final Drawer drawer = new Drawer();
    final GamePane game;
    final Rooms rooms;
    final ProblemList problems;
    final FindPanel find;
    final HelpPanel help = new HelpPanel();

    private final Workbench.Host host;
    private final JTextArea output = Furniture.named(
            new JTextArea("What the game prints with System.out.println shows here."), "output", "Output");
    private final JScrollPane outputTab = Furniture.scrolling(output);
    private final Timer clock = new Timer(100, event -> tick());
    private final transient java.beans.PropertyChangeListener keysMoved = event -> showKeys();
    private final long printedBefore;
    private long printed;

    StudioView(Workbench.Host host, Rooms rooms, ProblemList problems, FindPanel find) {
        super(new BorderLayout());
        this.host = host;
        this.rooms = rooms;
        this.problems = problems;
        this.find = find;
        game = new GamePane(host, this::swapKeys);
        printed = host.session().printout.length();
        printedBefore = printed;
        output.setEditable(false);
        output.putClientProperty(FlatClientProperties.STYLE_CLASS, "monospaced");
        Furniture.styled(output, "margin: 6,12,6,12");
        drawer.addTab("Problems", problems);
        drawer.addTab("Output", outputTab);
        drawer.addTab("Find", find);
        drawer.addTab("Help", help);
        for (JComponent panel : List.of(find, help)) {
            Furniture.onKey(panel, Widgets.key(KeyEvent.VK_ESCAPE), () -> {
                drawer.setSelectedComponent(problems);
                rooms.focus();
            });
        }
        JPanel editors = new JPanel(new BorderLayout());
        editors.add(rooms, BorderLayout.CENTER);
        editors.add(drawer, BorderLayout.SOUTH);
        Furniture.onKey(
                editors,
                Widgets.command(KeyEvent.VK_S),
                () -> host.session().notices.tell("The studio saves as you go."));
        add(editors, BorderLayout.CENTER);
        add(game, BorderLayout.EAST);
        add(new JSeparator(), BorderLayout.SOUTH);
        KeyboardFocusManager.getCurrentKeyboardFocusManager()
                .addPropertyChangeListener("permanentFocusOwner", keysMoved);
        clock.start();
    }

    /** The menus have plain keys, such as P for pause, and Swing would offer them every letter that is typed. */
    @Override
    protected boolean processKeyBinding(KeyStroke stroke, KeyEvent key, int condition, boolean pressed) {
        boolean types = !key.isActionKey()
                && key.getKeyCode() != KeyEvent.VK_ESCAPE
                && !key.isControlDown()
                && !key.isMetaDown()
                && !key.isAltDown();
        return (types
                        && pressed
                        && condition == WHEN_ANCESTOR_OF_FOCUSED_COMPONENT
                        && !host.screen().equals(key.getComponent()))
                || super.processKeyBinding(stroke, key, condition, pressed);
    }

    boolean gameHasKeys() {
        return host.screen().equals(host.frame().getMostRecentFocusOwner());
    }

    boolean editorHasKeys() {
        Component owner = host.frame().getFocusOwner();
        return owner != null && (rooms.isAncestorOf(owner) || drawer.isAncestorOf(owner));
    }

    void swapKeys() {
        if (gameHasKeys() || !host.screen().isShowing()) {
            rooms.focus();
        } else {
            host.screen().requestFocusInWindow();
        }
    }

    private void showKeys() {
        game.keys(gameHasKeys());
    }

    void countProblems(int count) {
        drawer.setTitleAt(0, count == 0 ? "Problems" : "Problems (" + count + ")");
        drawer.setForegroundAt(0, count == 0 ? null : CodeColours.WRONG.get());
    }

    private void tick() {
        game.tick();
        Printout printout = host.session().printout;
        if (printout.length() != printed && outputTab.isShowing()) {
            printed = printout.length();
            String text = printout.text();
            output.setText(text.substring((int) Math.max(0, text.length() - (printed - printedBefore)))
                    .stripTrailing());
        }
        drawer.setTitleAt(1, printout.length() == printed ? "Output" : "Output \u2022");
    }

    void close() {
        clock.stop();
        KeyboardFocusManager.getCurrentKeyboardFocusManager()
                .removePropertyChangeListener("permanentFocusOwner", keysMoved);
    }
}
