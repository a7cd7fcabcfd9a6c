package vblank.host.driving;

import java.util.Optional;
import java.util.OptionalInt;
import vblank.cartridge.rom.Manifest;
import vblank.machine.model.Fault;
import vblank.machine.model.Settings;

/**
 * What the window shows of the player.
 *
 * @param cartridge empty while the slot is
 * @param settings those in force, or asked for and about to be
 * @param typing whether the cartridge is reading typed text
 * @param speed virtual time over wall time
 * @param rewinding whether the game is running backwards
 * @param seeking how far a long replay has got, in per cent
 * @param edited whether the run has changed its code on the way
 * @param unsaved why this run's progress does not reach the saved game, if it does not
 * @param busyAt where the CPU is, once one call of the cartridge has lasted suspiciously long
 */
public record Status(
        Optional<Manifest> cartridge,
        Settings settings,
        boolean paused,
        boolean typing,
        double speed,
        boolean rewinding,
        OptionalInt seeking,
        boolean edited,
        Optional<String> unsaved,
        Rates rates,
        Optional<String> busyAt,
        Optional<Fault> fault) {
    public static final Status EMPTY = new Status(
            Optional.empty(),
            Settings.DEFAULT,
            false,
            false,
            1,
            false,
            OptionalInt.empty(),
            false,
            Optional.empty(),
            Rates.NONE,
            Optional.empty(),
            Optional.empty());
}
