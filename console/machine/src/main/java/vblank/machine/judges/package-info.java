/** Counts frames, and judges refreshes torn and frames dropped. They observe, and never change what the machine does. */
package vblank.machine.judges;
