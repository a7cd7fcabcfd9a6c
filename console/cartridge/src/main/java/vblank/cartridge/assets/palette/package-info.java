/** Reads a cartridge's palette. */
package vblank.cartridge.assets.palette;
