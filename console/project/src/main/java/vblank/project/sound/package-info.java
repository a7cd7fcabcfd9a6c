/** Effects and music, changed in their text so that it stays readable. */
package vblank.project.sound;
