/**
 * Those who listen to the dungeon's events: the score, the sound and the tutorial. None knows of the others, the rules
 * know of none, and any of them can be taken away without changing how the game plays.
 */
package vblank.games.skeletonpatrol.listeners;
