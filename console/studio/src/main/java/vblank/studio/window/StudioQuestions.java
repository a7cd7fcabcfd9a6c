package vblank.studio.window;

import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import vblank.desktop.why.Questions;
import vblank.host.driving.Launch;
import vblank.machine.model.Fault;
import vblank.project.code.Mistake;
import vblank.studio.Margin;

/** Gives questions their places in the studio: the fields under the game, answers in the drawer, counts in the margin. */
final class StudioQuestions implements Questions.Host, Margin {
    private final Workspace studio;
    private final Questions questions;

    StudioQuestions(Workspace studio) {
        this.studio = studio;
        questions = new Questions(studio.session(), studio.screen(), this);
    }

    void start() {
        Furniture.padded(questions.answers, 4, 10);
        Furniture.padded(questions.fields, 4, 6);
        studio.addPanel("Fields", questions.fields);
        studio.margin(this);
        studio.view.problems.beforeCrash = questions::goBeforeFault;
        studio.session().player.add(questions.fields);
        questions.start();
        studio.onClose(() -> {
            questions.stop();
            studio.session().player.remove(questions.fields);
        });
    }

    @Override
    public boolean isShowing() {
        return studio.view.isShowing();
    }

    @Override
    public Optional<Launch> launch() {
        return studio.launch();
    }

    @Override
    public void showAnswer(JComponent panel) {
        studio.showAnswer("Why", panel);
    }

    @Override
    public void showLine(StackTraceElement frame) {
        Mistake.ofFault(new Fault("", List.of(frame), 0), studio.files())
                .forEach(place -> place.file().ifPresent(file -> studio.open(file, place.line())));
    }

    @Override
    public boolean hasMargin() {
        // Counts that came unasked would push the code aside while it is being typed.
        return !isResting()
                && studio.view.rooms.currentTab().flatMap(EditorTab::code).isPresent();
    }

    @Override
    public void repaintMargin() {
        studio.margin(this);
    }

    @Override
    public boolean isResting() {
        return studio.view.game.resting.isResting();
    }

    @Override
    public void stayPaused() {
        studio.view.game.resting.leaveToUser();
    }

    @Override
    public String note(Path file, int line) {
        // The counts are of the last good build, whose lines may since have moved.
        return studio.view.problems.compiles() ? questions.marginNote(slashed(file), line) : "";
    }

    @Override
    public String tip(Path file, int line) {
        return questions.marginTip(slashed(file), line);
    }

    @Override
    public void clicked(Path file, int line, MouseEvent click) {
        questions.askLine(slashed(file), line, click);
    }

    private static String slashed(Path file) {
        return file.toString().replace('\\', '/');
    }
}
