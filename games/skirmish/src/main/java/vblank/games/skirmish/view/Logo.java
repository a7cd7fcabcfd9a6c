package vblank.games.skirmish.view;

import vblank.api.Palette;
import vblank.api.Sprite;

/** The game's name, in capitals that cool from white to red. */
public final class Logo {
    public static final Sprite SPRITE = UnitSprites.outlined(Sprite.art("""
            .777777.77...77.7777.777777..77....77.7777..777777.77...77
            7777777.77..777..77..7777777.777..777..77..7777777.77...77
            aa......aa.aaa...aa..aa...aa.aaaaaaaa..aa..aa......aa...aa
            aaaaaa..aaaaa....aa..aaaaaaa.aa.aa.aa..aa..aaaaaa..aaaaaaa
            .aaaaaa.aaaaa....aa..aaaaaa..aa.aa.aa..aa...aaaaaa.aaaaaaa
            .....99.99.999...99..99.999..99....99..99.......99.99...99
            9999999.99..999..99..99..999.99....99..99..9999999.99...99
            888888..88...88.8888.88...88.88....88.8888.888888..88...88
            """).scaled(2), Palette.BLACK);

    private Logo() {}
}
