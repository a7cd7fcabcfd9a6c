/**
 * Skirmish, a real-time strategy game whose whole battle lives in a {@link vblank.kit.PageManager}.
 *
 * <p>Start at {@code Match}, which owns the pages. A {@code Battle} is one page, {@code Rules} fills the next from the
 * current one, and a {@code Planner} studies an old one meanwhile. None of those knows of the screen.
 */
package vblank.games.skirmish;
