package vblank.games.skirmish.view;

import java.util.List;
import vblank.api.Palette;
import vblank.api.Sprite;
import vblank.games.skirmish.rules.Army;

/** Crystals, explosions, markers and icons. */
public final class Art {
    public static final Sprite ARROW = outlined("""
            7....
            77...
            777..
            7777.
            77777
            77...
            7....
            """);
    public static final Sprite SIGHTS = outlined("""
            ....a....
            ....a....
            ....a....
            .........
            aaa...aaa
            .........
            ....a....
            ....a....
            ....a....
            """);
    public static final Sprite HINT = outlined("""
            .aaa.
            .aaa.
            aaaaa
            .aaa.
            ..a..
            """);
    static final Sprite FLAG = outlined("""
            7ddd.
            7dddd
            7ddd.
            7....
            7....
            7....
            7....
            """);
    static final Sprite PENDING_FLAG = FLAG.recoloured(Palette.CYAN, Palette.YELLOW);
    public static final Sprite LETTER = outlined("""
            477774
            747747
            774477
            777777
            """);
    public static final Sprite SPARK = outlined("""
            ..a..
            .a7a.
            a777a
            .a7a.
            ..a..
            """);
    public static final Sprite WAITING = outlined("""
            7777777
            7171717
            7777777
            ...7...
            """);
    public static final Sprite PANIC = outlined("""
            7
            7
            7
            .
            7
            """);
    public static final Sprite NO_RADIO = outlined("""
            777.9.9
            .7...9.
            .7..9.9
            .7.....
            """);
    static final Sprite QUARRY = outlined("""
            aa.......aa
            a.........a
            ...........
            ...........
            ...........
            ...........
            ...........
            ...........
            ...........
            ...........
            a.........a
            aa.......aa
            """);
    static final Sprite HOUSE = Sprite.art("""
            ..d..
            .ddd.
            ccccc
            cc1cc
            cc1cc
            """);
    public static final Sprite BANNER = Sprite.art("""
            6aaa.
            6aaaa
            6aaa.
            6....
            6....
            6....
            """);
    public static final Sprite BOLT = outlined("""
            ..a
            .a.
            aaa
            .a.
            a..
            """);
    static final Sprite RUIN = outlined("""
            ..5...........5..
            .55....6......55.
            .565..555....565.
            5555.55155..55555
            51555511555555155
            55115555551155555
            """);
    public static final Sprite ORE = Sprite.art("""
            ..7..
            .7ee.
            7eee2
            eeee2
            .ee2.
            ..2..
            """);
    public static final Sprite HEAD = Sprite.art("""
            .dd.
            .ff.
            cccc
            .cc.
            .cc.
            d..d
            """);
    public static final Sprite PAGES = Sprite.art("""
            ..6666
            ..6666
            777756
            711756
            7777..
            7117..
            """);
    public static final Sprite PAUSE = Sprite.art("77..77\n".repeat(6));
    static final List<Sprite> BLAST = Sprite.art("""
            ............a.a......9.9......5.5...
            ....7.....a.aaa.a..9.8.8.9..5.....5.
            ..7.7.7....aa7aa....899.8......6....
            ...777...aaa777aaa98.....89..6...6..
            .7777777..a77777a..9.....9.5.......5
            ...777...aaa777aaa98.....89...6.6...
            ..7.7.7....aa7aa....8.998...........
            ....7.....a.aaa.a..9.8.8.9...5...5..
            ............a.a......9.9............
            """).sheet(9, 9);

    /** A free crystal, blue's and red's, each dull and then glinting. */
    private static final List<Sprite> CRYSTALS = crystals("""
            ....f....
            ...fee...
            ...fe2...
            .f.fe2...
            .fefe2.f.
            .fefe2fe.
            ..efe2e2.
            ..2ee22..
            666666666
            .6666666.
            """);

    private Art() {}

    public static Sprite crystal(int owner, boolean glinting) {
        return CRYSTALS.get(2 * (owner + 1) + (glinting ? 1 : 0));
    }

    /** One is light and one dark, so they differ to any eye. */
    static int colourOf(int side) {
        return side == Army.BLUE ? Palette.CYAN : side == Army.RED ? Palette.RED : Palette.PURPLE;
    }

    private static List<Sprite> crystals(String art) {
        Sprite free = outlined(art);
        Sprite blue = free.recoloured(Palette.GREY, Palette.CYAN);
        Sprite red = free.recoloured(Palette.GREY, Palette.RED);
        return List.of(free, glinting(free), blue, glinting(blue), red, glinting(red));
    }

    private static Sprite glinting(Sprite crystal) {
        return crystal.recoloured(Palette.PEACH, Palette.WHITE);
    }

    private static Sprite outlined(String art) {
        return UnitSprites.outlined(Sprite.art(art), Palette.BLACK);
    }
}
