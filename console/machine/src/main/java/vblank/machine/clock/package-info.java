/** Virtual time: cycles, dots, and what falls due when. */
package vblank.machine.clock;
