/**
 * An instrument for looking at the console: eight pages, each of which shows one thing that the hardware does.
 * {@link vblank.games.testcard.TestCard} turns them, and each is a {@code Card}.
 */
package vblank.games.testcard;
