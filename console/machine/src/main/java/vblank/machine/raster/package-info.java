/**
 * Turns calls to the screen into bytes of the draw page. {@link vblank.machine.raster.Rasteriser} is the way in. Shapes
 * become {@code Spans}; sprites, tiles and glyphs become a {@code Stencil} for the {@code Blitter}. Positions are
 * {@code long} until they are clipped, so that nothing overflows. {@code WideWrites}, {@code TextStrip}, {@code SmallCircles} and {@code
 * WholeShapes} are only there for speed: they change no pixel and no cost.
 */
package vblank.machine.raster;
