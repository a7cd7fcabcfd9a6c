package vblank.machine.loop;

import vblank.machine.model.Beam;

/**
 * Each update stands for the time that really passed. The speed is right on any CPU, but the steps differ from one CPU
 * to another, and so do the rounding errors: the game is not repeatable.
 */
final class VariableLoop implements GameLoop {
    private long lastUpdate;

    VariableLoop(long now) {
        lastUpdate = now;
    }

    @Override
    public void pass(Game game) {
        long start = game.now();
        game.input();
        long now = game.now();
        game.update((double) (now - lastUpdate) / Beam.DOTS_PER_SECOND, start);
        lastUpdate = now;
        game.draw(1);
    }
}
