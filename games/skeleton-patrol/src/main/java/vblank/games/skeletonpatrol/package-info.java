/**
 * Skeleton Patrol: a dungeon game that shows update methods and the event queue. This package holds the cartridge and
 * its scenes. Start at {@code PlayScene}, which joins the rules to their listeners and to the view.
 */
package vblank.games.skeletonpatrol;
