/** Puts the studio together: the New game page, the rooms, the game beside them, and Share. */
package vblank.studio.window;
