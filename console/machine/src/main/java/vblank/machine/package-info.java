/** The chips, with no files, window or compiler. {@link vblank.machine.Machine} shows the whole of it. Nothing here or below is cartridge API. */
package vblank.machine;
