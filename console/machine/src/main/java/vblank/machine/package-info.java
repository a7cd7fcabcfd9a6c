/**
 * The console without its window. {@link vblank.machine.Machine} shows the whole of it. Nothing in this package or below it is cartridge API: it may change from one release to the next.
 */
package vblank.machine;
