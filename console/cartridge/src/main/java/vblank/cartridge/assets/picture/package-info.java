/** Reads PNG, GIF, BMP and Aseprite files as pictures in true colour. */
package vblank.cartridge.assets.picture;
