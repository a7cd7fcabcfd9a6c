package vblank.studio.window;

import java.awt.BorderLayout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import vblank.cartridge.rom.LoadException;
import vblank.course.exercises.Assessment;
import vblank.course.exercises.Exercise;
import vblank.course.grading.ExerciseScheme;
import vblank.desktop.ui.Widgets;
import vblank.host.files.AtomicFile;
import vblank.host.files.Targets;
import vblank.studio.Studio;

/** The task of an exercise, under the buttons that check it and hand it in. */
final class ExercisePanel extends JPanel {
    private final Studio studio;
    private final Exercise exercise;
    private final JButton check =
            Widgets.button("Check", "Run the checks that your teacher will run", () -> mark(false));
    private final JButton handIn = Widgets.button("Hand in", "Check, and write the zip to upload", () -> mark(true));
    private final JLabel state = Furniture.named(Furniture.quiet(""), "exercise-state", "The last check");
    private boolean checked;

    private ExercisePanel(Studio studio, Exercise exercise) {
        super(new BorderLayout());
        this.studio = studio;
        this.exercise = exercise;
        check.setName("exercise-check");
        handIn.setName("exercise-hand-in");
        Furniture.styled(check, "background: $Component.accentColor; foreground: #fff");
        JPanel buttons =
                Furniture.row(check, Box.createHorizontalStrut(6), handIn, Box.createHorizontalStrut(10), state);
        // The starter's lines are broken to suit the editor.
        String task = exercise.task().replaceAll("(?<!\n)\n(?!\n)", " ");
        add(Furniture.padded(buttons, 5, 8), BorderLayout.NORTH);
        add(Furniture.scrolling(
                Furniture.padded(Furniture.named(Furniture.paragraph(task), "exercise-task", "The task"), 2, 8)));
        studio.onBuild(launch -> {
            if (checked) {
                state.setText("Changed since the last check");
            }
        });
    }

    static void plugIn(Studio studio) {
        try {
            Exercise.ofWork(studio.folder()).ifPresent(exercise -> {
                studio.addPanel("Task", new ExercisePanel(studio, exercise));
                studio.open(studio.folder().resolve(exercise.starter().name()));
            });
        } catch (LoadException e) {
            studio.session().notices.warn(e.getMessage());
        }
    }

    private void mark(boolean zipToo) {
        busy(true, "Checking\u2026");
        Furniture.inBackground(() -> {
            try {
                Optional<String> unsaved = studio.save();
                if (unsaved.isPresent()) {
                    throw new IOException(unsaved.get());
                }
                ExerciseScheme scheme = new ExerciseScheme(exercise);
                Optional<Path> zip = zipToo ? Optional.of(write(scheme.zip(studio.folder()))) : Optional.empty();
                Assessment got = scheme.check(studio.folder());
                finish(
                        (got.passed() ? "All pass: " : "Not yet: ") + got.score() + " of 100",
                        () -> new VerdictList(studio, got, zip));
            } catch (IOException | LoadException | UncheckedIOException e) {
                finish(
                        "Not checked",
                        () -> Furniture.padded(Furniture.paragraph(String.valueOf(e.getMessage())), 8, 12));
            }
        });
    }

    private Path write(byte[] zip) throws IOException {
        Path file = studio.folder().resolve(exercise.name() + "-hand-in.zip");
        try (Targets targets = new Targets(studio.session().notices::tell)) {
            targets.writing("The hand-in", file);
            AtomicFile.write(file, zip);
        }
        return file;
    }

    private void finish(String outcome, Supplier<JComponent> answer) {
        SwingUtilities.invokeLater(() -> {
            busy(false, outcome);
            JScrollPane scroller = Furniture.scrolling(answer.get());
            scroller.getVerticalScrollBar().setUnitIncrement(16);
            studio.showAnswer("Checks", scroller);
            // Each new text area scrolls to its caret first.
            SwingUtilities.invokeLater(() -> scroller.getVerticalScrollBar().setValue(0));
        });
    }

    private void busy(boolean busy, String words) {
        check.setEnabled(!busy);
        handIn.setEnabled(!busy);
        checked = !busy;
        state.setText(words);
    }
}
