/** The pages, and the chip that reads the displayed one dot by dot. */
package vblank.machine.video;
