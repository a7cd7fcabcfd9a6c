package vblank.machine.loop;

import vblank.machine.model.Loop;

/** A way of fitting updates and draws to time. The CPU runs one pass after another, for ever. */
public sealed interface GameLoop permits UncappedLoop, NapLoop, VariableLoop, FixedLoop, AdaptiveLoop {
    /** A loop that starts at this time. */
    static GameLoop of(Loop loop, int tickRate, long now) {
        Ticks ticks = new Ticks(tickRate, now);
        return switch (loop) {
            case UNCAPPED -> new UncappedLoop(ticks);
            case NAP -> new NapLoop(ticks);
            case VARIABLE -> new VariableLoop(now);
            case FIXED -> new FixedLoop(ticks);
            case ADAPTIVE -> new AdaptiveLoop(ticks);
        };
    }

    void pass(Game game);
}
