/**
 * The lab: time control, the beam and tears on the picture, and panels that look inside the running machine. Each part
 * copies what it needs on the player's thread and paints that copy on Swing's. Nothing here is loaded until it is opened.
 */
package vblank.desktop.lab;
