/** Carries pictures from the video thread to the window, and paints them sharp. */
package vblank.desktop.screen;
