/** Reads bitmap fonts. */
package vblank.cartridge.assets.font;
