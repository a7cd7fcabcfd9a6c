/** The Swing window. {@link vblank.desktop.app.Desktop} opens it. Nothing here is cartridge API. */
package vblank.desktop.app;
