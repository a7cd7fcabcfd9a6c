/** What the readers of Tiled's and LDtk's levels share. */
package vblank.cartridge.assets.level;
