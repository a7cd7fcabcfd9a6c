package vblank.games.skeletonpatrol;

import java.util.List;
import vblank.api.Tune;
import vblank.games.skeletonpatrol.listeners.Music;

/**
 * One floor of the game.
 *
 * @param plan its file in {@code assets/}
 * @param theme which set of colours in {@code assets/palette.hex} it is drawn in
 */
record Floor(String name, String plan, int theme, Tune tune) {
    static final List<Floor> ALL = List.of(
            new Floor("The Cellars", "cellars.txt", 0, Music.CELLARS),
            new Floor("The Cistern", "cistern.txt", 1, Music.CISTERN),
            new Floor("The Ossuary", "ossuary.txt", 2, Music.OSSUARY),
            new Floor("The Furnace", "furnace.txt", 3, Music.FURNACE));
}
