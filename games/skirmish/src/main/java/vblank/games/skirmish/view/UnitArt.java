package vblank.games.skirmish.view;

import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.UnitType;

/** The two armies, facing right. Blue is people in pale helmets and round machines; red is horned, spiked robots. */
public final class UnitArt {
    public static final UnitSprites BLUE_TROOPER = new UnitSprites("""
            .dd.. .dd..
            .df.. .df..
            ccc66 ccc66
            .cc.. .cc..
            d..d. .dd..
            """);
    static final UnitSprites BLUE_BUGGY = new UnitSprites("""
            ..d66.. ..d66..
            .cf.... .cf....
            cccdddd cccdddd
            16ccc16 61ccc61
            61...61 16...16
            """);
    static final UnitSprites BLUE_TANK = new UnitSprites("""
            ..dd.... ..dd....
            .cddd666 .cddd666
            .1111... .1111...
            cddddddc cddddddc
            cccccccc cccccccc
            .616161. .161616.
            """);
    public static final UnitSprites BLUE_OFFICER = new UnitSprites("""
            6aaa. 6aa..
            6aa.. 6aaa.
            6.dd. 6.dd.
            6.ddd 6.ddd
            6.ff. 6.ff.
            cccc. cccc.
            .cac. .cac.
            .d.d. ..d..
            """);
    static final UnitSprites GENERAL = new UnitSprites("""
            ...aa.. ...aa..
            .aaaaaa .aaaaaa
            ..777.. ..777..
            ..ff7.. ..ff7..
            accccca accccca
            .ccacc. .ccacc.
            .ccccc. .ccccc.
            ..d.d.. ...d...
            """);
    public static final UnitSprites BLUE_HQ = new UnitSprites("""
            ........8.......... ........a..........
            ........6ddd....... ........6dd.d......
            ........6dddd...... ........6dddd......
            ........6.......... ........6..........
            ......dd7dd........ ......dd7dd........
            .....d77dddc..6.... .....d77dddc....6..
            ....d7dddddcc.66... ....d7dddddcc..66..
            ....ddddddccc..6... ....ddddddccc..6...
            ..111111111111111.. ..111111111111111..
            .dddddddddddddddddd .dddddddddddddddddd
            .cccccccccccccccccc .cccccccccccccccccc
            .c7c7cc77cccc1111cc .c7c7cc77cccc1111cc
            .c7c7c7cc7cc11aa11c .c7c7c7cc7cc11aa11c
            .c777c7cc7cc111111c .c777c7cc7cc111111c
            .c7c7c7c77cc111111c .c7c7c7c77cc111111c
            .c7c7cc7777c111111c .c7c7cc7777c111111c
            .555555555555666655 .555555555555666655
            """);
    static final UnitSprites RED_TROOPER = new UnitSprites("""
            9..9. 9..9.
            888a. 888a.
            .8899 .8899
            .22.. .22..
            8..8. .88..
            """);
    static final UnitSprites RED_BUGGY = new UnitSprites("""
            99..... 99.....
            8...... .8.....
            88888a9 88888a9
            .2222.. .2222..
            9.9.9.9 .9.9.9.
            """);
    static final UnitSprites RED_TANK = new UnitSprites("""
            9..9.... 9..9....
            888a9999 888a9999
            .2222... .2222...
            888888.. 888888..
            88888889 88888889
            9292929. 2929292.
            """);
    public static final UnitSprites RED_OFFICER = new UnitSprites("""
            a.a.a a.a.a
            aaaaa aaaaa
            .888. .888.
            .887. .887.
            ..2.. ..2..
            98889 98889
            .888. .888.
            .9.9. ..9..
            """);
    public static final UnitSprites RED_HQ = new UnitSprites("""
            .....9.......9..... .....9.......9.....
            .....99.....99..... .....99.....99.....
            ......8888888...... ......8888888......
            ......8aa8aa8...... ......8778778......
            9.....88a8a88.....9 9.....8878788.....9
            99....8888888....99 99....8888888....99
            88.....2.2.2.....88 88.....2.2.2.....88
            88..22222222222..88 88..22222222222..88
            8899999999999999988 8899999999999999988
            8888888888888888888 8888888888888888888
            88222288a8a88aa8888 88222288a8a88aa8888
            82922928a8a8a88a888 82922928a8a8a88a888
            82222228aaa8a88a888 82222228aaa8a88a888
            82222228a8a8a8aa888 82222228a8a8a8aa888
            82922928a8a88aaaa88 82922928a8a88aaaa88
            2222222222222222222 2222222222222222222
            """);

    private UnitArt() {}

    public static UnitSprites of(int side, UnitType kind) {
        boolean blue = side == Army.BLUE;
        return switch (kind) {
            case TROOPER -> blue ? BLUE_TROOPER : RED_TROOPER;
            case BUGGY -> blue ? BLUE_BUGGY : RED_BUGGY;
            case TANK -> blue ? BLUE_TANK : RED_TANK;
            case OFFICER -> blue ? BLUE_OFFICER : RED_OFFICER;
            case GENERAL -> GENERAL;
            case HQ -> blue ? BLUE_HQ : RED_HQ;
        };
    }
}
