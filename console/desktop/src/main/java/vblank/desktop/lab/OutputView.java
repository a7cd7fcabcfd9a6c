package vblank.desktop.lab;

import java.awt.BorderLayout;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;
import vblank.desktop.ui.SwingUpdate;
import vblank.host.driving.Printout;
import vblank.host.lab.Throttle;
import vblank.host.lab.Viewpoint;
import vblank.machine.Machine;

/** The end of what the cartridge has printed. It follows new lines, unless the user has scrolled up to read. */
final class OutputView extends View {
    private static final String NOTHING = "Nothing yet. Try System.out.println in a cartridge.";

    private final Printout printout;
    private final Throttle throttle;
    private final JTextArea text = new JTextArea(NOTHING);
    private final JScrollPane scroller = new JScrollPane(text);
    private final SwingUpdate update = new SwingUpdate(this::update);
    private long length;

    OutputView(Viewpoint viewpoint, Printout printout) {
        this.printout = printout;
        throttle = new Throttle(viewpoint);
        text.setName("lab-printed");
        text.getAccessibleContext().setAccessibleName("Printed output");
        text.setEditable(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        text.setRequestFocusEnabled(false);
        text.putClientProperty("FlatLaf.styleClass", "monospaced");
        ((DefaultCaret) text.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        setLayout(new BorderLayout());
        add(scroller);
        heights(90, 400);
    }

    @Override
    public void sample(Machine machine) {
        if (printout.length() != length && throttle.isDue(machine)) {
            length = printout.length();
            update.run();
        }
    }

    private void update() {
        JScrollBar bar = scroller.getVerticalScrollBar();
        boolean atEnd = bar.getValue() + bar.getVisibleAmount() >= bar.getMaximum() - bar.getUnitIncrement(1);
        text.setText(printout.text().stripTrailing());
        if (atEnd) {
            text.setCaretPosition(text.getDocument().getLength());
        }
    }
}
