/** Reads LDtk's projects. */
package vblank.cartridge.assets.ldtk;
