/** The sound chip and its mixer. */
package vblank.machine.sound;
