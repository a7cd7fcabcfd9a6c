/** Plays the mix through Java Sound. */
package vblank.host.speaker;
