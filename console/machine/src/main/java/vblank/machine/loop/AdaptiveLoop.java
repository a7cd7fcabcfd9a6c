package vblank.machine.loop;

/** Equal steps while it keeps up. Far behind, it takes one long step, and keeps the speed at the cost of repeatability. */
record AdaptiveLoop(Ticks ticks) implements GameLoop {
    @Override
    public void pass(Game game) {
        long start = game.now();
        game.input();
        long backlog = ticks.backlog(start);
        if (backlog > ticks.allowedBacklog()) {
            game.update(backlog * ticks.seconds(), ticks.take(backlog));
        }
        while (ticks.backlog(start) > 0) {
            game.update(ticks.seconds(), ticks.take(1));
        }
        game.draw(ticks.blend(start));
    }
}
