/** The window that shows a comparison. */
package vblank.desktop.compare;
