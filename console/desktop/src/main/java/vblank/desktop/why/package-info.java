/** The panels that ask a running game why, which the lab and the studio share. */
package vblank.desktop.why;
