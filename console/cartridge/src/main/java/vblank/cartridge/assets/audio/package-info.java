/** Reads WAV and Ogg Vorbis files. */
package vblank.cartridge.assets.audio;
