package vblank.games.slapring.view;

import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import vblank.api.Palette;
import vblank.api.Sprite;
import vblank.games.slapring.rules.Comic;

/** A head for each of the cast, 14 pixels square, with room for a face from {@link Art}. */
final class Heads {
    private static final Map<Comic, Sprite> HEADS = Art.forEachComic(comic -> sprite(art(comic)));

    private Heads() {}

    static Sprite of(Comic comic) {
        return Objects.requireNonNull(HEADS.get(comic));
    }

    /** The named colours, and t for a tan that dark eyes show up on. */
    private static Sprite sprite(String art) {
        int[] colours = IntStream.rangeClosed(0, 16).toArray();
        colours[16] = Palette.cube(4, 2, 1);
        return Sprite.art(art, "0123456789abcdeft", colours);
    }

    private static String art(Comic comic) {
        return switch (comic) {
            case HARRY -> """
                    ..............
                    ....aaaaaa....
                    ....aaaaaa....
                    ....888888....
                    .aaaaaaaaaaaa.
                    ..99ffffff99..
                    ..9ffffffff9..
                    ..ffffffffff..
                    .ffffffffffff.
                    .fffffeefffff.
                    ..ffffffffff..
                    ..ffffffffff..
                    ...ffffffff...
                    ....ffffff....
                    """;
            case BALDY -> """
                    ..............
                    ..............
                    .....ffff.....
                    ...fff77fff...
                    ..ffffff7fff..
                    ..ffffffffff..
                    .4ffffffffff4.
                    44ffffffffff44
                    .4ffffffffff4.
                    .ffff4444ffff.
                    ..4444444444..
                    ..4ffffffff4..
                    ..ffffffffff..
                    ...ffffffff...
                    """;
            case CHUMP -> """
                    ...66.6.66....
                    ......6.......
                    ....88aacc....
                    ...888aaccc...
                    ..bbbbbbbbbbb.
                    ..aaffffffaa..
                    ff.ffffffff.ff
                    ffffffffffffff
                    feffffffffffef
                    .ff9ffffff9ff.
                    ...ffffffff...
                    ...ffffffff...
                    ....ffffff....
                    .....ffff.....
                    """;
            case FLAN -> """
                    ..777.77.777..
                    .777777777777.
                    .777777777777.
                    ..7767767767..
                    ...77777777...
                    ...66666666...
                    ..ffffffffff..
                    ..ffffffffff..
                    .0ffffffffff0.
                    .0ffffeeffff0.
                    ..0000ff0000..
                    ..ffffffffff..
                    ..ffffffffff..
                    ...ffffffff...
                    """;
            case GRANNY -> """
                    .....6666.....
                    ..a..6776..a..
                    ...aa6666aa...
                    ...66666666...
                    ..6677667766..
                    .666ffffff666.
                    .66dddffddd66.
                    .66dddddddd66.
                    .6fdddffdddf6.
                    ..feffffffef..
                    .7ffffffffff7.
                    ..ffffffffff..
                    ...ffffffff...
                    ....ffffff....
                    """;
            case BOBO -> """
                    ......aa......
                    .....cccc.....
                    .bb.cccccc.bb.
                    bbbb777777bbbb
                    bbb77777777bbb
                    bbb77777777bbb
                    bb77c7777c77bb
                    .b7777777777b.
                    ..7777887777..
                    ..7778888777..
                    ..7777887777..
                    ..7877777787..
                    ...78777787...
                    ....788887....
                    """;
            case DITTO -> """
                    ..............
                    .888......bbb.
                    88888....bbbbb
                    a.8888..bbbb.a
                    a..8888bbbb..a
                    ..aaaaaaaaaa..
                    ..tttttttttt..
                    ..tttttttttt..
                    .tttttttttttt.
                    .tttttttttttt.
                    ..tttttttttt..
                    ..tttttttttt..
                    ...tttttttt...
                    ....tttttt....
                    """;
            case PRESTO -> """
                    ...55555556...
                    ...55555556...
                    ...55555556...
                    ...eeeeeeee...
                    .555555555566.
                    ..00ffffff00..
                    ..0ffffffff0..
                    ..ffffffffff..
                    ..ffffffffff..
                    ..f0ffffff0f..
                    ..ff00ff00ff..
                    ...ffffffff...
                    ....ffffff....
                    .....6666.....
                    """;
            case HUSH -> """
                    ..............
                    .......8......
                    ....8888888...
                    ..88888888888.
                    .88888888888..
                    ..5577777755..
                    ..5777777775..
                    ..7777777777..
                    ..7777777777..
                    ..77c7777c77..
                    ..7777777777..
                    ...77777777...
                    ...77777777...
                    .....7777.....
                    """;
            case NOPE -> """
                    ......66......
                    .....cccc.....
                    ....cccccc....
                    ...ccc77ccc...
                    ...ccc77ccc...
                    .cccccccccccc.
                    ..tttttttttt..
                    ..tttttttttt..
                    .tttttttttttt.
                    .tttttttttttt.
                    ..tt666666tt..
                    ..tttttttttt..
                    ..cttttttttc..
                    ...cccccccc...
                    """;
            case TEX -> """
                    ..............
                    ....99..99....
                    ....999999....
                    9...444444...9
                    99999999999999
                    .999999999999.
                    ..aaffffffaa..
                    ..affffffffa..
                    ..ffffffffff..
                    ..ffffffffff..
                    ..ffaaaaaaff..
                    ..faffffffaf..
                    ..8affffffa8..
                    ...88888888...
                    """;
            case COD -> """
                    ..............
                    ...77777777...
                    ..7777777777..
                    ..7777aa7777..
                    ...cccccccc...
                    ..cccccccccccc
                    ..7ffffffff7..
                    ..7ffffffff7..
                    .77ffffffff77.
                    .777ff88ff777.
                    .777777777777.
                    .777777777744.
                    ..777777777.44
                    ....777777..44
                    """;
        };
    }
}
