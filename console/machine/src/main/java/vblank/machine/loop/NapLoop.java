package vblank.machine.loop;

/** Sleeps away what is left of each step. The game is never too fast, but it slows down when a pass is late. */
record NapLoop(Ticks ticks) implements GameLoop {
    @Override
    public void pass(Game game) {
        long start = game.now();
        game.input();
        game.update(ticks.seconds(), start);
        game.draw(1);
        game.napUntil(start + ticks.dots());
    }
}
