package vblank.course.lessons;

import java.util.Optional;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.course.Slide;

/**
 * A cartridge, and the way from power-on to the screen that shows a pattern.
 *
 * @param cartridge the name of a built-in game, or of the slide
 * @param script an input script; empty if the first screen will do
 * @param ready the refreshes that the window runs through at once, because they are blank or only work the menus
 */
public record Route(String cartridge, Optional<Slide> slide, String script, int ready) {
    static Route game(String name, String script, int ready) {
        return new Route(name, Optional.empty(), script, ready);
    }

    static Route slide(String taught, String... scenery) {
        Slide slide = Slide.of(taught, scenery);
        return new Route(slide.name(), Optional.of(slide), "", 10);
    }

    Route after(String input, int refreshes) {
        return new Route(cartridge, slide, input, refreshes);
    }

    public Rom load() throws LoadException {
        return slide.isPresent() ? slide.get().load() : Cartridges.load(cartridge);
    }
}
