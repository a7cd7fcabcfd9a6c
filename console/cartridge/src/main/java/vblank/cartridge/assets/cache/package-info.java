/** Finds the file that a cartridge asks for, and hands it to the reader for its format. */
package vblank.cartridge.assets.cache;
