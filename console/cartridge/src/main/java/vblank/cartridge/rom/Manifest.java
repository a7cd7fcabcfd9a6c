package vblank.cartridge.rom;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a cartridge says about itself, in {@code cartridge.properties} and {@code cover.png}.
 *
 * @param id names its save; lower case and safe in a file name. For a built-in game, also the name that loads it
 * @param idIsChosen whether the author wrote the id. One that comes from the main class's name is not unique to the game
 * @param title what people call it
 * @param main the binary name of the class that implements {@code Cartridge}
 * @param description a line for the shelf, or empty
 * @param controls a line for the shelf, or empty
 * @param players how many pads it reads; with more than one, players 1 and 2 share the keyboard
 * @param palette the asset that holds its palette, or empty
 * @param settings those of cpu, mode, vsync, loop and tick-rate that it asks for, as {@code Settings.with} takes them
 * @param credits those of author, version, copyright, license, licence and url that it gives
 * @param cover its picture on the shelf
 */
public record Manifest(
        String id,
        boolean idIsChosen,
        String title,
        String main,
        String description,
        String controls,
        int players,
        String palette,
        Map<String, String> settings,
        Map<String, String> credits,
        Cover cover) {
    public Manifest {
        settings = Collections.unmodifiableMap(new TreeMap<>(settings));
        credits = Collections.unmodifiableMap(new TreeMap<>(credits));
    }
}
