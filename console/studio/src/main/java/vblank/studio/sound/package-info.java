/** The editors of effects and of music. */
package vblank.studio.sound;
