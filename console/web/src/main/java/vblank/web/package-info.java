/**
 * The Java half of the browser player. TeaVM compiles it to WebAssembly together with the machine and one cartridge. The
 * other half is player.js, which owns the clock, the keys, the canvas and the speaker.
 */
package vblank.web;
