package vblank.machine.loop;

/** As fast as it can. Every update stands for the same time, so the game's speed follows the CPU's. */
record UncappedLoop(Ticks ticks) implements GameLoop {
    @Override
    public void pass(Game game) {
        long start = game.now();
        game.input();
        game.update(ticks.seconds(), start);
        game.draw(1);
    }
}
