/** Assembles machines ({@link vblank.host.driving.Run}) and drives them in real time ({@link vblank.host.driving.Driver}). */
package vblank.host.driving;
