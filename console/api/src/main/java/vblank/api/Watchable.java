package vblank.api;

/**
 * Something whose state the lab can show while the cartridge runs. The kit's queues and page managers are watchable.
 *
 * <pre>{@code
 * console.watch("orders", orders);
 * console.watch("enemies", () -> enemies.size() + " alive");
 * }</pre>
 */
@FunctionalInterface
public interface Watchable {
    /**
     * A few short lines about the present state. The console asks between two frames, only while the lab shows the
     * answer, and charges no cycles. It must change nothing.
     */
    String status();
}
