/** A run and all its moments: its input, its snapshots, and what it lets out. */
package vblank.host.timeline;
