/** Four pictures, each drawn by the console, by Java2D and by libGDX. */
package vblank.bench.draw;
