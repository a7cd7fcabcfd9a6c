/**
 * Turns a cartridge's files into sprites, sounds, text and a palette. Where the bytes come from is the business of
 * {@link vblank.cartridge.source}; nothing here touches a disk.
 */
package vblank.cartridge.assets;
