/** Turns the keyboard into the pad. */
package vblank.desktop.keys;
