package vblank.desktop.why;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.GridLayout;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import vblank.cartridge.profile.SourceLine;
import vblank.desktop.ui.Widgets;
import vblank.host.why.Reply;
import vblank.host.why.Sighting;

/** Shows any answer: the times that something happened, and for the chosen one its stack and its variables. */
public final class AnswerPanel extends JPanel {
    /** The keys stay with the game, so a list has to show its choice without having them. */
    static final String ALWAYS_SELECTED =
            "selectionInactiveBackground: $List.selectionBackground; selectionInactiveForeground: $List.selectionForeground";

    private static final String HOW =
            "Pause, and click a pixel, the number of a line, or a field and then Last change.";

    private final Questions questions;
    private final JLabel title = new JLabel("Ask why");
    private final JTextArea note = new JTextArea(HOW);
    private final Box offers = Box.createHorizontalBox();
    private final JProgressBar bar = new JProgressBar();
    private final JPanel body = new JPanel(new GridLayout(1, 0, UIScale.scale(6), 0));
    private final JList<Sighting> sightings = list("why-sightings", AnswerPanel::describe);
    private final JList<StackTraceElement> stack =
            list("why-stack", (label, frame) -> label.setText(place(Sighting.line(frame))));
    private final FieldList values;
    private final JButton lastChange;
    private volatile double done;
    private String subject = "";

    /** Whether the user is choosing, and not a new answer. */
    private boolean byUser;

    AnswerPanel(Questions questions) {
        super(new BorderLayout(0, UIScale.scale(4)));
        this.questions = questions;
        values = new FieldList("why-values", "The variables", () -> {}, path -> questions.askField(path, true));
        lastChange = button("Last change", "Go to the line that last changed the chosen field", this::askAboutValue);
        lastChange.setName("why-value-change");
        values.open.add(List.of("this"));
        title.setName("why-title");
        title.putClientProperty("html.disable", true);
        title.putClientProperty(FlatClientProperties.STYLE_CLASS, "h4");
        note.setName("why-note");
        note.setEditable(false);
        note.setFocusable(false);
        note.setLineWrap(true);
        note.setWrapStyleWord(true);
        note.putClientProperty(FlatClientProperties.STYLE, "margin: 0,0,0,0; inactiveBackground: $Panel.background");
        JPanel head = new JPanel(new BorderLayout());
        head.add(title);
        head.add(offers, BorderLayout.EAST);
        head.add(note, BorderLayout.SOUTH);
        add(head, BorderLayout.NORTH);
        add(body);
        sightings.addListSelectionListener(
                event -> Optional.ofNullable(sightings.getSelectedValue()).ifPresent(this::choose));
        stack.addListSelectionListener(
                event -> Optional.ofNullable(stack.getSelectedValue()).ifPresent(questions.host::showLine));
    }

    void searching() {
        done = 0;
        title.setText("Running it again\u2026");
        offer(List.of(bar, button("Cancel", "Stop the search", questions::cancel)));
    }

    /** Any thread may call this. */
    void progress(double part) {
        done = part;
    }

    void tick() {
        bar.setValue((int) (100 * done));
        Stream.of(body.getComponents()).filter(Plot.class::isInstance).forEach(plot -> ((Plot) plot).follow());
        lastChange.setEnabled(values.field().isPresent());
    }

    void stopped(String why) {
        show(new Reply("Stopped", why.isEmpty() ? HOW : why, List.of(), 0, List.of(), new Reply.Nothing()));
    }

    void show(Reply answer) {
        byUser = false;
        title.setText(answer.title());
        note.setText(answer.note());
        offer(answer.offers().stream()
                .map(offer -> button(offer.label(), offer.label(), () -> questions.ask(offer.question())))
                .toList());
        body.removeAll();
        if (answer.extra() instanceof Reply.Curve curve) {
            body.add(new Plot(curve.values(), questions.session.player));
        } else if (!answer.sightings().isEmpty()) {
            boolean drawn = answer.sightings().get(0).drawn().isPresent();
            if (!(answer.extra() instanceof Reply.Suspect)) {
                body.add(column(drawn ? "Calls, oldest first" : "Oldest first", sightings));
            }
            if (!drawn) {
                body.add(column("Values", values, lastChange));
            }
            body.add(column("Called from", stack));
        }
        validate();
        sightings.setListData(answer.sightings().toArray(Sighting[]::new));
        sightings.setSelectedIndex(answer.chosen());
        sightings.ensureIndexIsVisible(answer.chosen());
        questions.marks.pixel(answer.extra() instanceof Reply.Pixel at ? Optional.of(at) : Optional.empty());
        if (answer.extra() instanceof Reply.Suspect suspect) {
            values.reveal(suspect.path());
        } else if (!answer.title().equals(subject)) {
            values.reveal(List.of());
        }
        subject = answer.title();
        if (answer.extra() instanceof Reply.Pixel && answer.offers().isEmpty()) {
            sightings.requestFocusInWindow();
        }
        byUser = true;
        repaint();
    }

    private void choose(Sighting sighting) {
        stack.setListData(sighting.stack().toArray(StackTraceElement[]::new));
        sighting.place().ifPresent(frame -> stack.setSelectedValue(frame, true));
        values.show(sighting.values(), Map.of());
        if (byUser) {
            sighting.drawn()
                    .ifPresent(drawn ->
                            questions.marks.picture(drawn.picture().get(), "The frame just after " + sighting.what()));
        }
    }

    private void askAboutValue() {
        values.field().ifPresent(path -> questions.askField(path, true));
    }

    private void offer(List<? extends JComponent> controls) {
        offers.removeAll();
        controls.forEach(offers::add);
        revalidate();
        repaint();
    }

    private static void describe(JLabel label, Sighting sighting) {
        label.setText(sighting.what() + "    "
                + sighting.place().map(Sighting::line).map(SourceLine::place).orElse(""));
        label.setIcon(sighting.drawn().map(Swatch::new).orElse(null));
    }

    private static String place(SourceLine line) {
        return line.place() + "    " + line.shortName();
    }

    private static JComponent column(String heading, JComponent list, JComponent... controls) {
        Box top = Box.createHorizontalBox();
        JLabel label = new JLabel(heading);
        label.putClientProperty(FlatClientProperties.STYLE, "[light]foreground: #585D66; [dark]foreground: #A4A9B0");
        top.add(label);
        top.add(Box.createHorizontalGlue());
        top.add(Box.createVerticalStrut(UIScale.scale(22)));
        List.of(controls).forEach(top::add);
        JPanel column = new JPanel(new BorderLayout());
        column.add(top, BorderLayout.NORTH);
        column.add(scrolling(list));
        return column;
    }

    static JScrollPane scrolling(JComponent list) {
        JScrollPane scroller = new JScrollPane(list);
        scroller.setBorder(BorderFactory.createEmptyBorder());
        return scroller;
    }

    static JButton button(String text, String tip, Runnable action) {
        JButton button = Widgets.button(text, tip, action);
        button.setName("why-" + text);
        button.putClientProperty(FlatClientProperties.STYLE, "margin: 0,6,0,6; minimumWidth: 0");
        return button;
    }

    @SuppressWarnings("unchecked") // The renderer gets only the list's own values.
    private static <T> JList<T> list(String name, BiConsumer<JLabel, T> describe) {
        JList<T> list = new JList<>();
        list.setName(name);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFixedCellWidth(1);
        list.putClientProperty(FlatClientProperties.STYLE, ALWAYS_SELECTED);
        list.setCellRenderer(new DefaultListCellRenderer() {
            @Override
            public Component getListCellRendererComponent(
                    JList<?> owner, Object value, int index, boolean selected, boolean focused) {
                putClientProperty("html.disable", true);
                super.getListCellRendererComponent(owner, "", index, selected, focused);
                describe.accept(this, (T) value);
                return this;
            }
        });
        return list;
    }

    /** The colour that a call gave the pixel. A call that left it alone gets an empty space. */
    private record Swatch(Sighting.Drawn drawn) implements Icon {
        @Override
        public void paintIcon(Component owner, Graphics graphics, int x, int y) {
            if (drawn.colour() >= 0) {
                graphics.setColor(new Color(drawn.rgb()));
                graphics.fillRect(x, y, getIconWidth(), getIconHeight());
                graphics.setColor(owner.getForeground());
                graphics.drawRect(x, y, getIconWidth() - 1, getIconHeight() - 1);
            }
        }

        @Override
        public int getIconWidth() {
            return UIScale.scale(13);
        }

        @Override
        public int getIconHeight() {
            return getIconWidth();
        }
    }
}
