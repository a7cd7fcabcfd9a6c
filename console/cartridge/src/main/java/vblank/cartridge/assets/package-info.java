/**
 * Turns a cartridge's files into sprites, levels, fonts, sounds and a palette: {@code AssetCache} finds a file, and hands it to
 * the reader for its format. Where the bytes come from is the business of {@link vblank.cartridge.source}; nothing here touches a disk.
 */
package vblank.cartridge.assets;
