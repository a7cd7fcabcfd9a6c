package vblank.desktop.why;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JPanel;
import vblank.desktop.ui.SwingUpdate;
import vblank.desktop.ui.Theme;
import vblank.desktop.ui.Widgets;
import vblank.host.driving.Instrument;
import vblank.host.driving.Status;
import vblank.host.why.FieldChanges;
import vblank.host.why.FieldTree;
import vblank.host.why.FieldTree.Row;
import vblank.machine.Machine;

/** The cartridge's fields, and the questions about one. While paused, a value that the last move changed stands out. */
public final class FieldsPanel extends JPanel implements Instrument {
    private static final long NANOS_BETWEEN_LOOKS = 100_000_000;

    private final Questions questions;
    private final FieldList list;
    private final List<JButton> aboutAField;
    private final JButton plot;
    private final JButton beforeFault;
    private final SwingUpdate update = new SwingUpdate(this::update);

    // Written by the Swing thread, and read by the player's.
    private volatile boolean paused;
    private volatile boolean wanted;

    // Written by the player's thread, and read by Swing's.
    private volatile List<Row> rows = List.of();
    private volatile Map<List<String>, String> before = Map.of();

    // The player thread's own.
    private long readAtDot = -1;
    private long readAtNanos;
    private boolean readWhilePaused;

    FieldsPanel(Questions questions) {
        super(new BorderLayout());
        this.questions = questions;
        list = new FieldList(
                "fields",
                "The cartridge's fields",
                questions.session.player::sample,
                path -> questions.askField(path, true));
        plot = AnswerPanel.button(
                "Plot",
                "Plot the chosen number over the run",
                () -> list.field().ifPresent(path -> questions.ask(rerun -> FieldChanges.plot(rerun, path))));
        aboutAField = List.of(
                AnswerPanel.button(
                        "Last change",
                        "Go to the line that last changed the chosen field",
                        () -> list.field().ifPresent(path -> questions.askField(path, true))),
                AnswerPanel.button(
                        "Next",
                        "Go to the line that changes the chosen field next",
                        () -> list.field().ifPresent(path -> questions.askField(path, false))));
        beforeFault = Widgets.button(
                "Go to just before the crash", "See the values at the line that crashed", questions::goBeforeFault);
        beforeFault.setName("before-crash");
        beforeFault.putClientProperty("FlatLaf.style", Theme.ACCENT_BUTTON);
        Box buttons = Box.createHorizontalBox();
        aboutAField.forEach(buttons::add);
        buttons.add(plot);
        buttons.add(AnswerPanel.button(
                "Trail",
                "Go back, and show where the hero or the chosen object goes. Then change a number in the code",
                () -> questions.follow(list.field().orElse(List.of()))));
        buttons.add(Box.createHorizontalGlue());
        buttons.add(AnswerPanel.button("Pixel\u2026", "Ask which line drew a pixel (Ctrl+click the picture)", () -> {
            questions.pause();
            questions.session.notices.tell("Click a pixel of the picture to see the lines that drew it.");
        }));
        JPanel top = new JPanel(new BorderLayout());
        top.add(beforeFault, BorderLayout.NORTH);
        top.add(buttons, BorderLayout.SOUTH);
        add(top, BorderLayout.NORTH);
        add(AnswerPanel.scrolling(list));
        follow(questions.session.status());
    }

    void follow(Status status) {
        if (paused != status.paused() || wanted != isShowing()) {
            paused = status.paused();
            wanted = isShowing();
            questions.session.player.sample();
        }
        beforeFault.setVisible(status.fault().isPresent());
        aboutAField.forEach(button -> button.setEnabled(list.field().isPresent()));
        plot.setEnabled(list.field().isPresent() && list.getSelectedValue().isNumber());
    }

    @Override
    public void sample(Machine machine) {
        if (!wanted || (!paused && System.nanoTime() - readAtNanos < NANOS_BETWEEN_LOOKS)) {
            return;
        }
        readAtNanos = System.nanoTime();
        if (machine.dot() != readAtDot) {
            readAtDot = machine.dot();
            before = paused && readWhilePaused
                    ? rows.stream().collect(Collectors.toMap(Row::path, Row::value, (first, second) -> first))
                    : Map.of();
        }
        readWhilePaused = paused;
        rows = machine.cartridge().map(game -> FieldTree.read(game, list.open)).orElse(List.of());
        update.run();
    }

    private void update() {
        list.show(rows, before);
    }
}
