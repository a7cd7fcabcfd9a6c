package vblank.host.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import vblank.host.analysis.ActivityLog.Span;
import vblank.machine.Machine;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;

class ActivityLogTest {
    @Test
    void spansFollowTheCostsOfAPass() {
        try (Machine machine = Watched.machine("mode copy load 792", Watched::flat)) {
            ActivityLog log = new ActivityLog(machine);
            machine.attach(log);
            machine.run(3);
            assertEquals(
                    List.of(
                            new Span(Activity.WAIT, 2, 50_000, 54_000),
                            new Span(Activity.COPY, 2, 54_000, 55_920),
                            new Span(Activity.INPUT, 3, 55_920, 56_020),
                            new Span(Activity.UPDATE, 3, 56_020, 56_020),
                            new Span(Activity.DRAW, 3, 56_020, 58_020),
                            new Span(Activity.WAIT, 3, 58_020, 59_000)),
                    log.spans(50_000, 59_000));
        }
    }

    @Test
    void theFastestLoopStillHasThreeWholeRefreshesAndNoMoreThanTheRingHolds() {
        try (Machine machine = Watched.machine("mode triple loop uncapped cpu 500MHz", (pen, frame) -> {})) {
            ActivityLog log = new ActivityLog(machine);
            machine.attach(log);
            machine.run(7);
            long from = log.spans(0, machine.dot()).get(0).from();
            assertTrue(from > 0 && from <= machine.dot() - 4 * Beam.DOTS_PER_REFRESH, "from " + from);
        }
    }
}
