/** Inviting and joining. A game for one player is shipped without this package. */
package vblank.desktop.friends;
