/** The input queue, the pads, and input scripts as text. */
package vblank.machine.input;
