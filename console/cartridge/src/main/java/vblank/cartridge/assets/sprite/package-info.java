/** Turns pictures into sprites and animations in the cartridge's palette. */
package vblank.cartridge.assets.sprite;
