package vblank.desktop.lessons;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import vblank.desktop.lab.Lab;
import vblank.desktop.screen.CartridgeOpener;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.Widgets;
import vblank.host.driving.Launch;
import vblank.host.driving.Options;
import vblank.machine.model.Beam;

/** Fills the Lessons menu, and sets the console and the lab up for each step. It belongs to the Swing thread. */
public final class LessonGuide {
    private static final int NOWHERE = -1;

    private final Session session;
    private final CartridgeOpener opener;
    private final Supplier<Lab> lab;
    private final List<LessonPosition> places = LessonPosition.all(Lesson.all());
    private final LessonCard card = new LessonCard(this::back, this::again, this::next, this::end);
    private final JMenuItem nextItem;
    private final JMenuItem backItem;
    private final JMenuItem againItem;
    private final JMenuItem endItem;
    private int at = NOWHERE;

    /** What the present step was started with. Once the console runs anything else, the lesson is over. */
    private Optional<Options> running = Optional.empty();

    public LessonGuide(Session session, CartridgeOpener opener, Supplier<Lab> lab, JMenu menu) {
        this.session = session;
        this.opener = opener;
        this.lab = lab;
        for (LessonPosition place : places) {
            if (place.index() == 0) {
                String text = place.number() + "  " + place.signpost();
                Widgets.item(menu, text, null, () -> start(places.indexOf(place)))
                        .setMnemonic(text.charAt(0));
            }
        }
        menu.addSeparator();
        nextItem = Widgets.item(menu, "", Widgets.key(KeyEvent.VK_PAGE_DOWN), this::next);
        backItem = Widgets.item(menu, "", Widgets.key(KeyEvent.VK_PAGE_UP), this::back);
        againItem = Widgets.item(menu, "Set this step up again", Widgets.key(KeyEvent.VK_F7), this::again);
        endItem = Widgets.item(menu, "Close the lesson", null, this::end);
        label();
        session.watch(status -> {
            if (at != NOWHERE && !running.equals(opener.current().map(Launch::options))) {
                end();
            }
        });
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

    /** Between a last step and its summary only the text changes. */
    private void go(int to) {
        if (places.get(to).step().equals(places.get(at).step())) {
            show(to);
        } else {
            start(to);
        }
    }

    private void start(int to) {
        LessonStep step = places.get(to).step();
        Options options = step.options();
        opener.open(step.route().cartridge(), options, () -> {
            running = Optional.of(options);
            // First, so that the panels see the refreshes that are run through.
            show(to);
            session.player.step(machine -> machine.runTo((long) step.route().ready() * Beam.DOTS_PER_REFRESH));
            session.player.speed(1.0 / step.slowdown());
            session.player.pause(false);
        });
    }

    private void show(int to) {
        at = to;
        card.show(places.get(at), place(at - 1), place(at + 1));
        // The look may have changed while the card was in no window.
        SwingUtilities.updateComponentTreeUI(card);
        lab.get().lesson(card);
        lab.get().beamView(true);
        lab.get().tearOverlay(places.get(at).step().isAboutTears());
        lab.get().open(places.get(at).step().panels());
        label();
    }

    private void end() {
        at = NOWHERE;
        lab.get().lesson(null);
        lab.get().tearOverlay(true);
        label();
    }

    private Optional<LessonPosition> place(int index) {
        return at == NOWHERE || index < 0 || index >= places.size() ? Optional.empty() : Optional.of(places.get(index));
    }

    private void label() {
        nextItem.setText(place(at + 1).map(place -> "Next: " + place.signpost()).orElse("Next"));
        backItem.setText(place(at - 1).map(place -> "Back: " + place.signpost()).orElse("Back"));
        backItem.setEnabled(at > 0);
        List.of(nextItem, againItem, endItem).forEach(item -> item.setEnabled(at != NOWHERE));
    }
}
