/** Snapshots of a running machine. Replay from power-on defines what is right, and these only make it quick. */
package vblank.host.rewind;
