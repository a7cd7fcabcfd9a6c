/**
 * Skirmish, a real-time strategy game whose whole battle lives in a {@link vblank.kit.PageManager}. This package has the
 * scenes and the controls; the battle is in {@code rules}, and {@code view} draws it.
 */
package vblank.games.skirmish;
