package vblank.web.console;

import vblank.web.patch.Substitutes;

/** Only HotSpot leaves the line out of an exception. */
@Substitutes("vblank.cartridge.jvm.FastThrow")
final class WebFastThrow {
    private WebFastThrow() {}

    static void caught(Throwable thrown) {}
}
