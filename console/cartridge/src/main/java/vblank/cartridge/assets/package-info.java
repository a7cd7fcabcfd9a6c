/**
 * What the readers of a cartridge's files share: names, typed text, bytes and limits. Each format has a package below
 * this one; start reading at {@code cache.AssetCache}. Where the bytes come from is the business of
 * {@link vblank.cartridge.source}: nothing here touches a disk.
 */
package vblank.cartridge.assets;
