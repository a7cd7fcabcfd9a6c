/**
 * The four ways in which a finished frame reaches the beam, a class each.
 */
package vblank.machine.buffering;
