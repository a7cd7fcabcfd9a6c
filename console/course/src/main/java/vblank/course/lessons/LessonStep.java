package vblank.course.lessons;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import vblank.cartridge.rom.Rom;
import vblank.host.driving.Options;
import vblank.machine.Setup;
import vblank.machine.input.Script;

/**
 * One experiment of a lesson. It starts from power-on, so it is the same whatever was tried before it.
 *
 * @param settings as on the command line, such as {@code --mode copy --cpu 1MHz}
 * @param slowdown how many times slower than life it runs
 * @param look what to look for
 * @param tryThis what to do next, and what comes of it
 */
public record LessonStep(
        String name,
        Route route,
        String settings,
        int slowdown,
        Tearing tearing,
        Set<String> panels,
        String look,
        String tryThis) {

    /** What a step has to say of tears. */
    public enum Tearing {
        TORN,
        CLEAN,
        /** The lab's tints and its sentence about the picture would only distract. */
        NOT_THE_SUBJECT
    }

    /** Joins the lines of the texts, which are broken only to suit the source. */
    public LessonStep {
        look = look.strip().replace('\n', ' ');
        tryThis = tryThis.strip().replace('\n', ' ');
    }

    /** A step about a game's state, on the usual machine. */
    LessonStep(String name, Route route, Set<String> panels, String look, String tryThis) {
        this(name, route, "", 1, Tearing.NOT_THE_SUBJECT, panels, look, tryThis);
    }

    /** The seed is 0 and save RAM is empty, as for {@code vblank run}. The player's own saved game is left alone. */
    public Options options() {
        List<String> words = settings.isEmpty() ? List.of() : List.of(settings.split(" ", -1));
        Map<String, String> asked = new LinkedHashMap<>();
        for (int i = 0; i < words.size(); i += 2) {
            asked.put(words.get(i).substring("--".length()), words.get(i + 1));
        }
        Script script = new Script(
                Optional.empty(),
                OptionalLong.empty(),
                Map.of(),
                Optional.of(""),
                OptionalLong.empty(),
                Script.parse(route.script(), name).events());
        return new Options(asked, OptionalLong.of(0), script);
    }

    /** The same machine as in the window, for running the route's ROM without one. */
    public Setup setup(Rom rom) {
        return options().setup(rom);
    }

    /** Whatever leads to this step must say so first. */
    public boolean canFlash() {
        return tearing == Tearing.TORN;
    }
}
