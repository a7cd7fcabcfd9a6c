package vblank.studio.window;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import vblank.machine.model.Beam;

class RestingTest {
    private boolean paused;
    private long dot = Beam.DOTS_PER_SECOND;
    private final Resting resting = new Resting(on -> paused = on);

    private void pass(int ticks, boolean played) {
        for (int i = 0; i < ticks; i++) {
            resting.tick(played, paused, dot);
            dot += paused ? 0 : Beam.DOTS_PER_SECOND / 10;
        }
    }

    @Test
    void aGameRestsOnlyWhileNobodyPlaysIt() {
        pass(500, true);
        pass(Resting.AFTER_TICKS, false);
        assertFalse(paused);
        pass(500, false);
        assertTrue(paused);
        pass(1, true);
        assertFalse(paused);
    }

    @Test
    void aMomentThatTheUserWentToIsKept() {
        pass(100, false);
        dot /= 2;
        pass(1, false);
        resting.wake();
        pass(100, true);
        assertTrue(paused);
    }

    @Test
    void aGameThatTheUserSetGoingGoesOn() {
        pass(100, false);
        paused = false;
        pass(500, false);
        assertFalse(paused);
    }
}
