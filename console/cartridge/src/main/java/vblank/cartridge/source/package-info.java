/** Finds, compiles and reloads cartridges. Start at {@link vblank.cartridge.source.Cartridges}. */
package vblank.cartridge.source;
