/** Writes what the beam showed to PNG and GIF files. A picture is 160x120 colours as 0xRRGGBB, row by row. */
package vblank.host.capture;
