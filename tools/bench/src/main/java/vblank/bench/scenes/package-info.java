/** The pictures that are timed, and the cartridge that draws them. The whole package is metered as a ROM's code is. */
package vblank.bench.scenes;
