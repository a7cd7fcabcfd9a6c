/**
 * Two to four machines on the same cartridge, seed and input, with different settings. A {@link
 * vblank.desktop.compare.Lineup} runs them in lock step and needs no display; {@link
 * vblank.desktop.compare.CompareWindow} shows one in real time.
 */
package vblank.desktop.compare;
