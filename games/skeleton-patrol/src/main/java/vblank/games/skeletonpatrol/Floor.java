package vblank.games.skeletonpatrol;

import java.util.List;
import vblank.api.Tune;
import vblank.games.skeletonpatrol.listeners.Music;

/**
 * One floor of the game.
 *
 * @param idea what is new on it, for the banner
 * @param plan its file in {@code assets/}
 * @param theme which set of colours in {@code assets/palette.hex} it is drawn in
 */
record Floor(String name, String idea, String plan, int theme, Tune tune) {
    static final List<Floor> ALL = List.of(
            new Floor("The Cellars", "Strike a keg and it rolls", "cellars.txt", 0, Music.CELLARS),
            new Floor("The Cistern", "Dash to cross the currents", "cistern.txt", 1, Music.CISTERN),
            new Floor("The Ossuary", "The dead get up again", "ossuary.txt", 2, Music.OSSUARY),
            new Floor("The Furnace", "Fire burns friend and foe", "furnace.txt", 3, Music.FURNACE));
}
