package vblank.desktop.lessons;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JFileChooser;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.LoadException;
import vblank.course.lessons.Lesson;
import vblank.course.lessons.LessonFolder;
import vblank.course.lessons.LessonPosition;
import vblank.course.lessons.LessonStep;
import vblank.course.lessons.SlideCopies;
import vblank.desktop.lab.Lab;
import vblank.desktop.screen.CartridgeOpener;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.Widgets;
import vblank.host.driving.Launch;
import vblank.host.driving.Options;
import vblank.machine.model.Beam;

/** Fills the Lessons menu, and sets the console and the lab up for each step. It belongs to the Swing thread. */
public final class LessonGuide {
    private static final String FOLDER = "lessons.folder";
    private static final int NOWHERE = -1;
    private static final int STAGE = Beam.REFRESHES_PER_SECOND / 2;

    private final Session session;
    private final CartridgeOpener opener;
    private final Supplier<Lab> lab;
    private final List<LessonPosition> builtIn = LessonPosition.all(Lesson.all());
    private final LessonCard card = new LessonCard(this::back, this::again, this::editCopy, this::next, this::end);
    private final JMenuItem nextItem;
    private final JMenuItem backItem;
    private final JMenuItem againItem;
    private final JMenuItem editItem;
    private final JMenuItem endItem;
    private @Nullable RunningCode code;
    private List<LessonPosition> places = builtIn;
    private int at = NOWHERE;

    /** What the present step was started with. Once the console runs anything else, the lesson is over. */
    private Optional<Options> running = Optional.empty();

    public LessonGuide(Session session, CartridgeOpener opener, Supplier<Lab> lab, JMenu menu) {
        this.session = session;
        this.opener = opener;
        this.lab = lab;
        for (LessonPosition place : builtIn) {
            if (place.index() == 0) {
                String text = place.number() + "  " + place.signpost();
                Widgets.item(menu, text, null, () -> start(builtIn, builtIn.indexOf(place), Optional.empty()))
                        .setMnemonic(text.charAt(0));
            }
        }
        Widgets.item(menu, "Open a folder as a lesson\u2026", null, () -> chooseFolder(menu.getRootPane()))
                .setMnemonic(KeyEvent.VK_O);
        menu.addSeparator();
        nextItem = Widgets.item(menu, "", Widgets.key(KeyEvent.VK_PAGE_DOWN), this::next);
        backItem = Widgets.item(menu, "", Widgets.key(KeyEvent.VK_PAGE_UP), this::back);
        againItem = Widgets.item(menu, "Set this step up again", Widgets.key(KeyEvent.VK_F7), this::again);
        editItem = Widgets.item(menu, "Edit a copy of this code", null, this::editCopy);
        endItem = Widgets.item(menu, "Close the lesson", null, this::end);
        label();
        session.watch(status -> {
            if (code != null) {
                code.follow(status);
            }
            if (at != NOWHERE && !running.equals(opener.current().map(Launch::options))) {
                end();
            }
        });
    }

    private void chooseFolder(Component parent) {
        JFileChooser chooser = new JFileChooser(session.preferences.get(FOLDER).orElse("."));
        chooser.setDialogTitle("Choose a folder with a Java file for each step");
        chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
        if (chooser.showOpenDialog(parent) == JFileChooser.APPROVE_OPTION) {
            Path folder = chooser.getSelectedFile().toPath().toAbsolutePath();
            session.preferences.put(FOLDER, folder.resolveSibling(""));
            List<LessonPosition> own = new ArrayList<>();
            opener.open(
                    () -> {
                        own.addAll(LessonPosition.all(List.of(LessonFolder.read(folder))));
                        return launch(own.get(0).step(), Optional.empty());
                    },
                    () -> started(own, 0, Optional.empty()));
        }
    }

    private void next() {
        if (at == places.size() - 1) {
            end();
        } else {
            go(at + 1);
        }
    }

    private void back() {
        go(at - 1);
    }

    private void again() {
        start(at);
    }

    /** Runs the step from a file of the user's own, which reloads at each save. */
    private void editCopy() {
        try {
            Path file = SlideCopies.write(places.get(at).step().route().slide().orElseThrow(), session.dataFolder);
            start(places, at, Optional.of(file));
            session.notices.tell("Open the file above the code in your editor. Each save reloads it.");
            session.notices.log("Saved " + file);
        } catch (IOException e) {
            session.notices.warn(String.valueOf(e.getMessage()));
        }
    }

    /** Between a last step and its summary only the text changes. */
    private void go(int to) {
        if (places.get(to).step().equals(places.get(at).step())) {
            show(to);
        } else {
            start(to);
        }
    }

    private void start(int to) {
        start(places, to, Optional.empty());
    }

    private void start(List<LessonPosition> course, int to, Optional<Path> copy) {
        opener.open(() -> launch(course.get(to).step(), copy), () -> started(course, to, copy));
    }

    private static Launch launch(LessonStep step, Optional<Path> copy) throws LoadException {
        return new Launch(step.route().load(), copy.or(step.route()::file), step.options());
    }

    private void started(List<LessonPosition> course, int to, Optional<Path> copy) {
        LessonStep step = course.get(to).step();
        places = course;
        running = opener.current().map(Launch::options);
        step.route()
                .slide()
                .ifPresentOrElse(
                        slide -> code().show(slide, copy.or(step.route()::file)),
                        () -> code().quote(step.route().quotation()));
        // First, so that the panels see the refreshes that are run through.
        show(to);
        // In stages, so that the figures at the foot of the window leave the start-up out.
        for (int stage = step.route().ready() % STAGE; stage <= step.route().ready(); stage += STAGE) {
            long dot = (long) stage * Beam.DOTS_PER_REFRESH;
            session.player.step(machine -> machine.runTo(dot));
        }
        session.player.speed(1.0 / step.slowdown());
        session.player.pause(false);
    }

    /** Made when first needed, because its library is slow to load. */
    private RunningCode code() {
        if (code == null) {
            code = new RunningCode(session);
            code.follow(session.status());
            session.player.add(code);
        }
        return code;
    }

    private void show(int to) {
        at = to;
        LessonStep step = places.get(at).step();
        boolean aboutTears = step.tearing() != LessonStep.Tearing.NOT_THE_SUBJECT;
        card.show(places.get(at), place(at - 1), place(at + 1), code());
        // The look may have changed while the card was in no window.
        SwingUtilities.updateComponentTreeUI(card);
        lab.get().showLesson(card, step.panels(), aboutTears);
        label();
    }

    private void end() {
        at = NOWHERE;
        lab.get().endLesson();
        if (code != null) {
            session.player.remove(code);
            code = null;
        }
        label();
    }

    private Optional<LessonPosition> place(int index) {
        return at == NOWHERE || index < 0 || index >= places.size() ? Optional.empty() : Optional.of(places.get(index));
    }

    private void label() {
        nextItem.setText(place(at + 1).map(place -> "Next: " + place.signpost()).orElse("Next"));
        backItem.setText(place(at - 1).map(place -> "Back: " + place.signpost()).orElse("Back"));
        backItem.setEnabled(at > 0);
        editItem.setEnabled(
                place(at).filter(place -> place.step().route().canBeCopied()).isPresent());
        List.of(nextItem, againItem, endItem).forEach(item -> item.setEnabled(at != NOWHERE));
    }
}
