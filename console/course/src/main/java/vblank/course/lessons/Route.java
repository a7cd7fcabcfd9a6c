package vblank.course.lessons;

import java.nio.file.Path;
import java.util.Optional;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.course.CourseFiles;
import vblank.course.Slide;

/**
 * A cartridge, and the way from power-on to the screen that shows a pattern.
 *
 * @param cartridge the name of a built-in game, or of the slide
 * @param file where the slide is, if it is a teacher's own
 * @param script an input script; empty if the first screen will do
 * @param ready the refreshes that the window runs through at once, because they are blank or only work the menus
 */
public record Route(String cartridge, Optional<Slide> slide, Optional<Path> file, String script, int ready) {
    static Route game(String name, String script, int ready) {
        return new Route(name, Optional.empty(), Optional.empty(), script, ready);
    }

    static Route slide(String taught, String... scenery) {
        Slide slide = Slide.of(taught, scenery);
        return new Route(slide.name(), Optional.of(slide), Optional.empty(), "", 10);
    }

    Route after(String input, int refreshes) {
        return new Route(cartridge, slide, file, input, refreshes);
    }

    /** A teacher's own file is edited in place. */
    public boolean canBeCopied() {
        return slide.isPresent() && file.isEmpty();
    }

    /** For a built-in game, some lines from its source. */
    public String quotation() {
        return CourseFiles.text("games/" + cartridge + ".txt");
    }

    public Rom load() throws LoadException {
        if (file.isPresent()) {
            return Cartridges.load(file.get());
        }
        return slide.isPresent() ? slide.get().load() : Cartridges.load(cartridge);
    }
}
