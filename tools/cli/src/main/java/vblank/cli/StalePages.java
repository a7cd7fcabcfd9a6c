package vblank.cli;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import vblank.api.Screen;
import vblank.host.timeline.Run;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Mode;
import vblank.machine.model.Probe;

/**
 * Finds out whether a frame depends on what its page held before, which differs from mode to mode. Two machines run in
 * step, and each has its draw page filled with a different byte before every pass. Their frames should still agree.
 */
final class StalePages implements Probe {
    private final Machine machine;
    private final byte filler;
    private final byte[] frame = new byte[Beam.PIXELS];
    private long number;

    private StalePages(Machine machine, int filler) {
        this.machine = machine;
        this.filler = (byte) filler;
        machine.attach(this);
    }

    /** The setup has to use a mode with a hidden draw page. A game whose own mode keeps the page may rely on that. */
    static Finding check(Supplier<Setup> setup, long refreshes, Mode own) {
        Optional<Finding> stale = compare(setup, refreshes, 0xA5);
        if (stale.isPresent() && compare(setup, refreshes, 0).isPresent()) {
            return new Finding(
                    false,
                    "Two runs with the same input drew different frames, so recordings will not replay. "
                            + "Look for text or an order that rests on an identity hash.");
        }
        boolean keepsItsPage = own == Mode.SINGLE || own == Mode.COPY;
        return stale.map(found -> keepsItsPage
                        ? Finding.note(found.text() + " The game starts in " + own + " mode, where that is fine.")
                        : found)
                .orElse(new Finding(true, "No frame depends on stale page contents."));
    }

    /** Compares a run whose pages are filled with 0 and one whose pages are filled with this byte. */
    private static Optional<Finding> compare(Supplier<Setup> setup, long refreshes, int filler) {
        try (Run firstRun = new Run(setup.get());
                Run secondRun = new Run(setup.get())) {
            Machine first = firstRun.machine();
            Machine second = secondRun.machine();
            StalePages one = new StalePages(first, 0);
            StalePages other = new StalePages(second, filler);
            for (long refresh = 0; refresh < refreshes; refresh++) {
                first.run(1);
                second.run(1);
                if (!Arrays.equals(one.frame, other.frame)) {
                    return Optional.of(one.differenceFrom(other));
                }
            }
        }
        return Optional.empty();
    }

    private Finding differenceFrom(StalePages other) {
        int first = Arrays.mismatch(frame, other.frame);
        long count = IntStream.range(0, Beam.PIXELS)
                .filter(at -> frame[at] != other.frame[at])
                .count();
        return new Finding(
                false,
                "Frame " + number + " depends on stale page contents at " + count + " pixels, first at ("
                        + first % Screen.WIDTH + ", " + first / Screen.WIDTH + "), so it looks wrong in flip and "
                        + "triple mode. Start draw with screen.clear.");
    }

    @Override
    public void activity(Activity activity, long dot) {
        if (activity == Activity.INPUT) {
            Arrays.fill(machine.pages().draw().bytes(), filler);
        }
    }

    @Override
    public void frameFinished(long finished, long dot, byte[] page) {
        number = finished;
        System.arraycopy(page, 0, frame, 0, Beam.PIXELS);
    }
}
