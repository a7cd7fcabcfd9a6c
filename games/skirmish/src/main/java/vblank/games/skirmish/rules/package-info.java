/**
 * The rules, with no screen, sound or input. Start at {@code Match}, which owns the pages. A {@code Battle} is one page,
 * {@code Rules} fills the next from the current one, and a {@code Planner} studies an old one meanwhile.
 */
package vblank.games.skirmish.rules;
