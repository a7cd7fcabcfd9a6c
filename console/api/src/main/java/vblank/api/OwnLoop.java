package vblank.api;

/**
 * A cartridge that has its own game loop and buffering. The console calls {@link #pass} again and again and does nothing
 * else, so its mode, vsync, loop and tick rate have no effect.
 *
 * <pre>{@code
 * private int back = 1;
 *
 * public void pass(Hardware hardware) {
 *     hardware.input();
 *     hardware.update(1 / 60.0);
 *     hardware.draw(back);
 *     hardware.waitForVblank();
 *     hardware.show(back);
 *     back = 1 - back;
 * }
 * }</pre>
 */
public interface OwnLoop extends Cartridge {
    /** The body of {@code while (true)}. It must return. */
    void pass(Hardware hardware);
}
