/**
 * Game programming patterns as a small library: update methods ({@link vblank.kit.World}), buffered state
 * ({@link vblank.kit.Buffered}, {@link vblank.kit.PageManager}), event queues ({@link vblank.kit.EventQueue},
 * {@link vblank.kit.RingBuffer}), and the timers, shapes, animations and scenes that most games need.
 *
 * <p>Nothing here reads a clock, a locale or an identity hash, so a game built on it replays exactly. Nothing here
 * catches what a callback throws. Only {@code PageManager} and {@code RingBuffer} may be shared between threads.
 */
package vblank.kit;
