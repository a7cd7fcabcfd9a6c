/** Starts the console from a cartridge's own {@code main}. See {@link vblank.Vblank}. */
package vblank;
