package vblank.machine.loop;

/**
 * Equal steps, as many as are due, then one draw. The backlog is counted once a pass and capped, so an update that costs
 * more than its own step slows the game down but cannot keep it from drawing.
 */
record FixedLoop(Ticks ticks) implements GameLoop {
    @Override
    public void pass(Game game) {
        long start = game.now();
        game.input();
        long excess = ticks.backlog(start) - ticks.allowedBacklog();
        if (excess > 0) {
            ticks.take(excess);
            game.skipped(excess);
        }
        while (ticks.backlog(start) > 0) {
            game.update(ticks.seconds(), ticks.take(1));
        }
        game.draw(ticks.blend(start));
    }
}
