/** Drawing and sound. Everything here reads a page of the battle and changes none. */
package vblank.games.skirmish.view;
