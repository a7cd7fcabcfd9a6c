package vblank.studio.window;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.LoadException;
import vblank.course.exercises.Assessment;
import vblank.course.exercises.Moment;
import vblank.course.exercises.Verdict;
import vblank.desktop.ui.Widgets;
import vblank.host.driving.Launch;
import vblank.studio.Studio;
import vblank.studio.code.CodeColours;

/** What each check of an exercise found, failures first. Each failure leads to its line or its moment. */
final class VerdictList extends JPanel {
    private final Studio studio;

    /** @param zip what was handed in, if anything */
    VerdictList(Studio studio, Assessment got, Optional<Path> zip) {
        super(new BorderLayout());
        this.studio = studio;
        List<Component> rows = new ArrayList<>();
        zip.ifPresent(file -> rows.add(row(
                Furniture.heading("Upload this zip. It scores " + got.score() + " of 100.", "h4"),
                Optional.of(file.toString()),
                Optional.of(Widgets.button(
                        "Open its folder",
                        "Show the zip in your file manager",
                        () -> Furniture.showOutside(studio.folder(), studio.session().notices))))));
        got.verdicts().stream()
                .sorted(Comparator.comparing(Verdict::passed))
                .map(this::row)
                .forEach(rows::add);
        if (!got.remark().isEmpty()) {
            rows.add(Furniture.paragraph(got.remark()));
        }
        Box column = Box.createVerticalBox();
        rows.forEach(column::add);
        add(Furniture.padded(column, 4, 12), BorderLayout.NORTH);
    }

    /** As wide as its scroll pane, so that the sentences wrap. */
    @Override
    public Dimension getPreferredSize() {
        return new Dimension(1, super.getPreferredSize().height);
    }

    private JPanel row(Verdict verdict) {
        String word = verdict.passed() ? "\u2713  " : "\u2717  ";
        JLabel title = Furniture.label(word
                + verdict.check()
                + (verdict.rule() && !verdict.passed() ? " (without this, the score is 0)" : ""));
        title.setForeground(verdict.passed() ? CodeColours.QUOTED.get() : CodeColours.WRONG.get());
        Optional<JButton> show = Optional.empty();
        if (verdict.moment().isPresent() || verdict.place().isPresent()) {
            show = Optional.of(Widgets.button("Show me", "Go to where it went wrong", () -> show(verdict)));
            show.get().setName("exercise-show");
        }
        return row(title, verdict.failure(), show);
    }

    private static JPanel row(JLabel title, Optional<String> text, Optional<JButton> button) {
        JPanel words = new JPanel(new BorderLayout());
        words.add(title, BorderLayout.NORTH);
        text.ifPresent(sentence ->
                words.add(Furniture.named(Furniture.paragraph(sentence), "exercise-verdict", "The verdict")));
        JPanel row = new JPanel(new BorderLayout(10, 0));
        row.add(words);
        button.ifPresent(each -> row.add(Furniture.column(0, each), BorderLayout.EAST));
        return Furniture.padded(row, 3, 0);
    }

    private void show(Verdict verdict) {
        verdict.place()
                .ifPresent(place -> studio.files().stream()
                        .filter(file -> Disk.name(file).equals(place.file()))
                        .findFirst()
                        .ifPresent(file -> studio.open(file, place.line())));
        verdict.moment().ifPresent(moment -> Furniture.inBackground(() -> preview(moment)));
    }

    private void preview(Moment moment) {
        try {
            Launch launch = moment.launch();
            SwingUtilities.invokeLater(() -> {
                studio.preview(launch, moment.refresh);
                studio.session()
                        .notices
                        .tell(
                                "This is the check's own run, where it went wrong. An edit or Ctrl+R brings your game back.");
            });
        } catch (LoadException e) {
            studio.session().notices.warn(e.getMessage());
        }
    }
}
