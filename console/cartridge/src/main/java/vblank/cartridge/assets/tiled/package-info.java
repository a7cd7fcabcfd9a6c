/** Reads Tiled's maps, tile sets and templates. */
package vblank.cartridge.assets.tiled;
