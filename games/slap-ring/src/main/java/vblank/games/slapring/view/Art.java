package vblank.games.slapring.view;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.slapring.rules.Comic;
import vblank.games.slapring.rules.Prop;

/** Faces, bodies and props. */
public final class Art {
    public static final Sprite CALM = Sprite.art("""
            ........
            ..0..0..
            ..0..0..
            ........
            ........
            ..0..0..
            ...00...
            """);
    public static final Sprite GRIN = Sprite.art("""
            ........
            .00..00.
            ........
            ........
            ........
            .077770.
            ..0000..
            """);
    public static final Sprite SCARED = Sprite.art("""
            .77..77.
            .70..07.
            .77..77.
            ........
            ........
            ...00...
            ...00...
            """);
    static final Sprite EYES = SCARED.region(0, 0, 8, 3);
    public static final Sprite OUCH = Sprite.art("""
            .0....0.
            ..0..0..
            .0....0.
            88....88
            8.0000.8
            ..0880..
            ..0000..
            """);
    static final Sprite TOOTH = Sprite.art("""
            .7777.
            777777
            777776
            777776
            .7776.
            .7..6.
            .7..6.
            """);
    static final Sprite GAP = TOOTH.silhouette(Palette.SLATE);
    static final Sprite PAN = Sprite.art("""
            ...6666...
            .66777766.
            .67555566.
            6755555566
            6755555566
            6755555566
            .66555566.
            .66666666.
            ...6666...
            ....99....
            ....99....
            ....99....
            """);
    static final Sprite BURST = Sprite.art("""
            ......a......
            .a....a....a.
            ..aa.aaa.aa..
            ..aaaa9aaaa..
            ...a99999a...
            ..aa99999aa..
            aaa9999999aaa
            ..aa99999aa..
            ...a99999a...
            ..aaaa9aaaa..
            ..aa.aaa.aa..
            .a....a....a.
            ......a......
            """);
    static final Sprite CUSTARD = Sprite.art("""
            ..777777..
            .7777a777.
            7770770777
            77a7777777
            777777a777
            .77777777.
            .7.77.7.7.
            .7..7...7.
            ....7.....
            """);
    static final Sprite HOOK = Sprite.art("""
            ..99999999
            .999999999
            999.......
            99........
            999.......
            .9999999..
            ..999999..
            """);

    /** In the order of {@link Prop#ALL}, each heading right. */
    private static final List<Sprite> PROPS = Sprite.art("""
            ...000.........080.........00.....000000....
            ..07700000...0088800..00..0cc00...0aaaa0....
            00077777770.0eeeeeee0.0c00ddddd0..099990....
            0c7777766600eee7eeeee00ccdddd07d0.099a90....
            0c7777777700e7eeee7ee00cddddddddd.09999000..
            0c7777766600aaaaaaaaa00ccd7777700.099a99990.
            0c777777770.066666660.0c00777770..0999999990
            0007777000...0666660..00..0cc00...0444444440
            ...0000.......00000........00.....0000000000
            """).sheet(11, 9);

    /** The coat is green here, and recoloured for each comedian. */
    private static final Sprite BODY = Sprite.art("""
            ...bbb88bbb...
            ..bbbb77bbbb..
            ..bbbb77bbbb..
            ..7bbbbbbbb7..
            ....555555....
            ....55..55....
            ..4444..4444..
            """);

    private static final Map<Comic, Sprite> BODIES = forEachComic(comic -> BODY.recoloured(Palette.GREEN, coat(comic)));

    private Art() {}

    static Map<Comic, Sprite> forEachComic(Function<Comic, Sprite> artist) {
        Map<Comic, Sprite> sprites = new EnumMap<>(Comic.class);
        for (Comic comic : Comic.values()) sprites.put(comic, artist.apply(comic));
        return sprites;
    }

    public static int coat(Comic comic) {
        return switch (comic) {
            case HARRY -> Palette.YELLOW;
            case BALDY -> Palette.RED;
            case CHUMP -> Palette.GREEN;
            case FLAN, HUSH -> Palette.WHITE;
            case NOPE -> Palette.BLUE;
            case COD -> Palette.CYAN;
            case DITTO, PRESTO -> Palette.cube(3, 1, 4);
            case TEX, BOBO -> Palette.ORANGE;
            case GRANNY -> Palette.PINK;
        };
    }

    static Sprite body(Comic comic) {
        return Objects.requireNonNull(BODIES.get(comic));
    }

    public static Sprite prop(Prop prop) {
        return PROPS.get(Prop.ALL.indexOf(prop));
    }

    /** Draws a prop centred on a point, heading right (1) or left (-1). */
    static void drawProp(Screen screen, Prop prop, int x, int y, int heading) {
        screen.sprite(prop(prop), x - 5, y - 4, heading < 0, false);
    }
}
