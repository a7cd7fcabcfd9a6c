package vblank.games.skirmish.view;

import java.util.List;
import vblank.api.Assets;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.UnitType;

/** The pictures in {@code assets/}, and the colours of its palette that come after the sixteen named ones. */
public final class Art {
    static final int PALE_STONE = 24;

    /** Added to a colour of the ground, gives the same colour in the dark. */
    public static final int DARK = 14;

    static final int BLUE_PATCH = 44;
    static final int RED_PATCH = 45;
    static final int SELECTED_PATCH = 46;

    /** The second commander's green, which must show on grass. */
    static final int ALLY = 47;

    static final int WAVE = 48;

    final List<Sprite> tiles;
    final List<Sprite> blast;

    private final Assets assets;
    private final List<Sprite> units;
    private final List<Sprite> headquarters;
    private final List<Sprite> crystals;

    public Art(Assets assets) {
        this.assets = assets;
        tiles = assets.sprite("tiles").sheet(Grid.TILE_PIXELS, Grid.TILE_PIXELS);
        blast = assets.sprite("blast").sheet(9, 9);
        units = assets.sprite("units").sheet(11, 11);
        headquarters = assets.sprite("hq").sheet(21, 19);
        crystals = assets.sprite("crystals").sheet(11, 12);
    }

    public Sprite get(String name) {
        return assets.sprite(name);
    }

    /** A unit that faces right. It has frames 0 and 1, and frame 2 of a headquarters is its ruin. */
    @SuppressWarnings("EnumOrdinal") // the sheet has the kinds in their order
    public Sprite unit(int side, UnitType kind, int frame) {
        return kind == UnitType.HQ
                ? headquarters.get(3 * side + frame)
                : units.get(10 * side + 2 * kind.ordinal() + frame);
    }

    public Sprite crystal(int owner, boolean glinting) {
        return crystals.get(2 * (owner + 1) + (glinting ? 1 : 0));
    }

    /** Draws a picture with its middle on a pixel. */
    public static void centre(Screen screen, Sprite sprite, int x, int y) {
        screen.sprite(sprite, x - sprite.width() / 2, y - sprite.height() / 2);
    }

    /** One is light and one dark, so they differ to any eye. */
    static int colourOf(int side) {
        return side == Army.BLUE ? Palette.CYAN : side == Army.RED ? Palette.RED : Palette.PURPLE;
    }
}
