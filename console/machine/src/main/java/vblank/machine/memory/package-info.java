/** The memory map, and the rule for writing to a page that the beam is reading. */
package vblank.machine.memory;
