/**
 * Turns calls to the screen into bytes of the draw page or of a canvas. {@link vblank.machine.raster.Rasteriser} is the way in, and every pixel can leave through the {@code Pen}, which applies the {@code Effects}. Shapes
 * become {@code Spans}; sprites, tiles and glyphs go to the {@code Blitter}. Positions are
 * {@code long} until they are clipped, so that nothing overflows. {@code Stencil}, {@code Texels}, {@code WideWrites}, {@code TextStrip}, {@code SmallCircles} and {@code
 * WholeShapes} are only there for speed: they change no pixel and no cost.
 */
package vblank.machine.raster;
