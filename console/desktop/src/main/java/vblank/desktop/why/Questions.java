package vblank.desktop.why;

import java.awt.Point;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import vblank.api.Screen;
import vblank.desktop.screen.ScreenView;
import vblank.desktop.screen.Session;
import vblank.host.driving.Launch;
import vblank.host.driving.Status;
import vblank.host.timeline.Rerun;
import vblank.host.why.FieldChanges;
import vblank.host.why.LineCosts;
import vblank.host.why.LineRuns;
import vblank.host.why.PixelHistory;
import vblank.host.why.Reply;
import vblank.host.why.WhatIf;
import vblank.machine.model.Beam;

/** Puts one window's questions to the player, and its answers on show. It belongs to the Swing thread. */
public final class Questions {
    private static final int TICK_MILLIS = 50;

    // How long a paused game has to stand still before these are worked out unasked.
    private static final int TICKS_TO_TRAIL = 3;
    private static final int TICKS_TO_COSTS = 12;

    /** The lab or the studio. */
    public interface Host {
        /** Whether it has the picture now. */
        boolean isShowing();

        /** The newest build. */
        Optional<Launch> launch();

        void showAnswer(JComponent panel);

        /** Shows a line in the source, if there is any. */
        void showLine(StackTraceElement frame);

        /** Whether a margin is on show. */
        boolean hasMargin();

        void repaintMargin();

        /** The moment of the picture on the screen, while the run stands at a dot. */
        default long shownAt(long dot) {
            return dot;
        }

        /** Whether the game is paused only because nobody is playing. A click on it then means "play". */
        default boolean isResting() {
            return false;
        }

        /** The pause is now the user's own. */
        default void stayPaused() {}
    }

    public final FieldsPanel fields;
    public final AnswerPanel answers;

    final Session session;
    final Host host;
    final PictureMarks marks;

    private final ScreenView screen;
    private final Timer timer = new Timer(TICK_MILLIS, event -> tick());
    private final LineCosts counter = new LineCosts();
    private CompletableFuture<?> search = CompletableFuture.completedFuture(null);
    private LineCosts.Frame costs = LineCosts.Frame.NONE;
    private List<String> hero = List.of();

    /** Counts them, so that the end of one that has been overtaken is ignored. */
    private int questions;

    // Where the paused game stands, or -1; under which build; and for how many ticks it has.
    private long place = -1;
    private Optional<Launch> build = Optional.empty();
    private int ticks;
    private boolean hasTrail;
    private boolean wantsTrail;
    private boolean hasCosts;

    /** Whether an answer brought it there, so that the user is not looking for a trail. */
    private boolean atAnswer;

    public Questions(Session session, ScreenView screen, Host host) {
        this.session = session;
        this.screen = screen;
        this.host = host;
        marks = new PictureMarks(screen, host::isShowing, this::clicked);
        fields = new FieldsPanel(this);
        answers = new AnswerPanel(this);
    }

    public void start() {
        screen.addLayer(marks);
        timer.start();
    }

    public void stop() {
        timer.stop();
        search.cancel(false);
        screen.removeLayer(marks);
    }

    /** A click in the margin: the last time that the line ran, or with Shift the next. */
    public void askLine(String path, int line, MouseEvent click) {
        boolean backwards = !click.isShiftDown();
        ask(rerun -> LineRuns.ask(rerun, path, line, backwards));
    }

    /** A few characters for the margin of a paused game. */
    public String marginNote(String path, int line) {
        return costs.at(path, line).map(LineCosts.Cost::brief).orElse("");
    }

    public String marginTip(String path, int line) {
        return costs.at(path, line).map(cost -> cost.inFull() + " ").orElse("")
                + "Click to go to the last time that this line ran.";
    }

    public void goBeforeFault() {
        session.status().fault().ifPresent(fault -> ask(rerun -> LineRuns.beforeFault(rerun, fault)));
    }

    void askField(List<String> path, boolean backwards) {
        ask(rerun -> FieldChanges.ask(rerun, path, backwards));
    }

    void pause() {
        host.stayPaused();
        session.player.pause(true);
    }

    /** Draws the trail of this object from now on. At the end of the run there is none, so it goes back two seconds. */
    void follow(List<String> path) {
        hero = path;
        wantsTrail = true;
        stale();
        pause();
        marks.forgetTrails();
        session.notices.tell("Change a number in the code, and the trail shows what the same input then does.");
        if (session.player.end() - session.player.position() < Beam.DOTS_PER_SECOND / 4) {
            session.player.seek((Beam.refresh(session.player.end()) - 120) * Beam.DOTS_PER_REFRESH);
        }
    }

    void ask(Function<Rerun, Reply> question) {
        pause();
        answers.searching();
        host.showAnswer(answers);
        CompletableFuture<Reply> asked = session.player.why(question, answers::progress);
        search = asked;
        int number = ++questions;
        var unused = asked.whenCompleteAsync(
                (answer, failure) -> {
                    if (number != questions) {
                        return;
                    } else if (failure != null) {
                        answers.stopped(
                                failure instanceof CancellationException ? "" : String.valueOf(failure.getMessage()));
                        return;
                    }
                    standAt(session.player.position());
                    atAnswer = true;
                    answers.show(answer);
                },
                SwingUtilities::invokeLater);
    }

    void cancel() {
        search.cancel(false);
    }

    /** A click on a paused picture asks, and so does one with Ctrl at any time. The game hears of neither. */
    private boolean clicked(MouseEvent click) {
        Point pixel = screen.placement().pixelAt(click.getPoint());
        boolean asks =
                click.isControlDown() || click.isMetaDown() || (session.status().paused() && !host.isResting());
        if (!asks || pixel.x < 0 || pixel.y < 0 || pixel.x >= Screen.WIDTH || pixel.y >= Screen.HEIGHT) {
            return false;
        }
        ask(rerun -> PixelHistory.ask(rerun, pixel.x, pixel.y, host.shownAt(rerun.now)));
        screen.requestFocusInWindow();
        return true;
    }

    private void tick() {
        Status status = session.status();
        fields.follow(status);
        answers.tick();
        if (!search.isDone() || !host.isShowing()) {
            return;
        }
        standAt(status.paused() && !status.rewinding() ? session.player.position() : -1);
        if (!host.launch().equals(build)) {
            build = host.launch();
            marks.keepTrail();
            stale();
            ticks = TICKS_TO_TRAIL;
        }
        if (place < 0 || status.seeking().isPresent()) {
            return;
        }
        ticks++;
        boolean hasFuture = session.player.end() - place > Beam.DOTS_PER_REFRESH;
        if (ticks >= TICKS_TO_TRAIL
                && !hasTrail
                && hasFuture
                && !atAnswer
                && (fields.isShowing() || host.hasMargin())) {
            hasTrail = true;
            List<String> chosen = hero;
            unasked(rerun -> WhatIf.trail(rerun, chosen), this::showTrail, () -> hasTrail = false);
        } else if (ticks >= TICKS_TO_COSTS && !hasCosts && host.hasMargin()) {
            hasCosts = true;
            unasked(counter::ask, this::showCosts, () -> hasCosts = false);
        }
    }

    private void showTrail(List<WhatIf.Spot> trail) {
        marks.trail(trail);
        if (trail.isEmpty() && wantsTrail) {
            session.notices.tell("There is no trail. In Fields, choose an object that has an x and a y.");
        }
        wantsTrail = false;
    }

    private void stale() {
        ticks = 0;
        atAnswer = false;
        hasTrail = false;
        hasCosts = false;
    }

    /** What was worked out for another moment is no longer true. */
    private void standAt(long dot) {
        if (dot != place) {
            place = dot;
            stale();
            marks.clear();
            showCosts(LineCosts.Frame.NONE);
        }
    }

    private void showCosts(LineCosts.Frame frame) {
        costs = frame;
        host.repaintMargin();
    }

    private <T> void unasked(Function<Rerun, T> question, Consumer<T> show, Runnable tryLater) {
        CompletableFuture<T> asked = session.player.why(question, part -> {});
        search = asked;
        var unused = asked.whenCompleteAsync(
                (found, failure) -> {
                    if (failure == null) {
                        show.accept(found);
                    } else if (failure instanceof CancellationException) {
                        tryLater.run();
                    }
                },
                SwingUtilities::invokeLater);
    }
}
