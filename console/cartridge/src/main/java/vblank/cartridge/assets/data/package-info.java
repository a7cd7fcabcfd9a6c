/** Reads JSON and XML into trees. */
package vblank.cartridge.assets.data;
