/**
 * The hardware as a cartridge sees it. Start at {@link vblank.api.Cartridge}.
 *
 * <p>A <em>refresh</em> is one sweep of the beam over the picture, 60 a second. An <em>update</em> is one step of the
 * game's rules. A <em>frame</em> is what one call of {@code draw} leaves in the draw <em>page</em>.
 */
package vblank.api;
