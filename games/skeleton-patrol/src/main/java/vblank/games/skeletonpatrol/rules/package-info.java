/**
 * The rules, with no screen, sound or score in sight. A {@code Dungeon} is a {@code World} of entities, each with an
 * update method of its own, and all that they tell the rest of the game goes out as an {@code Event}.
 */
package vblank.games.skeletonpatrol.rules;
