/** A loaded cartridge, {@link vblank.cartridge.rom.Rom}, and its file format. */
package vblank.cartridge.rom;
