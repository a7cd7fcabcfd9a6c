/**
 * From what a person names (a built-in game, a ROM file, one Java file or a project folder) to a {@link
 * vblank.machine.rom.Rom} that a machine can run. Start at {@link vblank.machine.rom.Cartridges}.
 */
package vblank.machine.rom;
