/** Runs a machine against the wall clock, on a thread of its own and with no Swing. */
package vblank.desktop.player;
