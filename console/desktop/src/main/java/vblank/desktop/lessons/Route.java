package vblank.desktop.lessons;

/**
 * The way from power-on to the screen that shows a pattern.
 *
 * @param name a name for the script's file
 * @param script an input script; empty if the first screen will do
 * @param ready the refreshes that the window runs through at once, because they are blank or only work the menus
 */
public record Route(String name, String cartridge, String script, int ready) {
    /** A cartridge's first screen. */
    static Route to(String cartridge) {
        return new Route(cartridge, cartridge, "", 10);
    }
}
