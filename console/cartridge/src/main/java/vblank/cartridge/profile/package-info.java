/**
 * Counts where a run's cycles go. A profile is made by a second rewriting of the cartridge, which pays the meter the same
 * amounts at the same instructions and says which lines they are for. So an ordinary run has none of this in it.
 */
package vblank.cartridge.profile;
