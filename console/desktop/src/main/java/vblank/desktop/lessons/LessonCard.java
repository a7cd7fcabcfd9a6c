package vblank.desktop.lessons;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.plaf.basic.BasicHTML;
import javax.swing.text.View;
import vblank.course.lessons.Lesson;
import vblank.course.lessons.LessonPosition;
import vblank.desktop.ui.Widgets;

/** One place in a lesson: the buttons that lead on, the text and the code. */
final class LessonCard extends JPanel {
    private final JLabel title = new JLabel();
    private final JLabel text = new Paragraphs();
    private final JPanel listing = new JPanel(new BorderLayout());
    private final JButton edit;
    private final JButton back;
    private final JButton next;

    LessonCard(Runnable onBack, Runnable onAgain, Runnable onEdit, Runnable onNext, Runnable onEnd) {
        super(new BorderLayout(0, 4));
        setBorder(BorderFactory.createEmptyBorder(4, 8, 4, 10));
        title.setName("lesson-title");
        title.putClientProperty(FlatClientProperties.STYLE_CLASS, "h4");
        text.setName("lesson-text");
        text.setVerticalAlignment(JLabel.TOP);
        back = button("lesson-back", "Back", "The step before (Page Up)", onBack);
        next = button("lesson-next", "Next", "The next step (Page Down)", onNext);
        next.putClientProperty(
                FlatClientProperties.STYLE,
                "background: $Component.accentColor; foreground: #fff; focusedBackground: $Component.accentColor");

        edit = flat(button("lesson-edit", "Edit a copy", "Run this code from a file that reloads as you save", onEdit));

        // The buttons are at the top, where they stay under the mouse from one step to the next.
        JPanel extras = new JPanel(new FlowLayout(FlowLayout.LEADING, 0, 0));
        extras.add(flat(button("lesson-again", "Again", "Set this step up again (F7)", onAgain)));
        extras.add(flat(button("lesson-end", "Close", "Leave the lessons", onEnd)));
        extras.add(edit);
        JPanel buttons = new JPanel(new BorderLayout(6, 0));
        buttons.add(back, BorderLayout.WEST);
        buttons.add(extras, BorderLayout.CENTER);
        buttons.add(next, BorderLayout.EAST);
        JPanel words = new JPanel(new BorderLayout(0, 4));
        words.add(buttons, BorderLayout.NORTH);
        words.add(title, BorderLayout.CENTER);
        words.add(text, BorderLayout.SOUTH);
        add(words, BorderLayout.NORTH);
        add(listing, BorderLayout.CENTER);
    }

    void show(LessonPosition place, Optional<LessonPosition> before, Optional<LessonPosition> after, RunningCode code) {
        listing.removeAll();
        listing.add(code);
        edit.setVisible(place.step().route().canBeCopied());
        Lesson lesson = place.lesson();
        title.setText(place.number() + "." + (place.index() + 1) + "  " + lesson.title() + ": " + place.name());
        title.setToolTipText(title.getText());
        text.setText(
                place.isSummary()
                        ? "<html>" + paragraph("When it fits.", lesson.fits())
                                + paragraph("What it costs.", lesson.costs())
                        : "<html>" + paragraph("", place.step().look())
                                + paragraph("Try it.", place.step().tryThis()));
        back.setEnabled(before.isPresent());
        back.setText(before.filter(other -> other.step().canFlash()).isPresent() ? "Back (can flash)" : "Back");
        next.setText(after.map(other -> "Next: " + other.signpost()).orElse("Finish"));
    }

    private static String paragraph(String lead, String words) {
        String escaped = words.replace("&", "&amp;").replace("<", "&lt;");
        return words.isEmpty() ? "" : "<div style='margin-bottom: 2'><b>" + lead + "</b> " + escaped + "</div>";
    }

    private static JButton button(String name, String label, String tip, Runnable action) {
        JButton button = Widgets.button(label, tip, action);
        button.setName(name);
        return button;
    }

    private static JButton flat(JButton button) {
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return button;
    }

    /** A label that is as tall as its text needs at the width that it has been given. */
    private static final class Paragraphs extends JLabel {
        @Override
        public Dimension getPreferredSize() {
            if (getWidth() > 0 && getClientProperty(BasicHTML.propertyKey) instanceof View view) {
                view.setSize((float) getWidth(), 0);
                return new Dimension(1, (int) Math.ceil(view.getPreferredSpan(View.Y_AXIS)) + 2);
            }
            return new Dimension(1, 1);
        }

        @Override
        public void setBounds(int x, int y, int width, int height) {
            boolean rewrapped = width != getWidth();
            super.setBounds(x, y, width, height);
            if (rewrapped) {
                SwingUtilities.invokeLater(this::revalidate);
            }
        }
    }
}
