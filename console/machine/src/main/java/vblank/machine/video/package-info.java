/**
 * The video chip: a thread that reads the displayed page dot by dot, never ahead of the CPU's virtual time.
 */
package vblank.machine.video;
