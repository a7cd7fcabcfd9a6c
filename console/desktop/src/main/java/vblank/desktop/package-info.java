/** The Swing window. {@link vblank.desktop.Desktop} opens it. Nothing here is cartridge API. */
package vblank.desktop;
