/**
 * Events from the keys, the mouse and input scripts, stamped with a refresh so that a replay is exact.
 */
package vblank.machine.input;
