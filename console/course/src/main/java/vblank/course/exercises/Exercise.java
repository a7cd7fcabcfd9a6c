package vblank.course.exercises;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import vblank.course.Slide;
import vblank.machine.model.Words;

/** A cartridge to mend. It is checked by grading it against its solution. */
public record Exercise(String name, String summary, Slide starter, Slide solution) {
    /** In the order of the lessons. */
    public static List<Exercise> all() {
        return List.of(
                of("double-buffer", "Hide the drawing on a second page", "DoubleBuffer", "scenery/Orbit"),
                of("page-flip", "Show a page without copying it", "PageFlip", "scenery/Orbit"),
                of(
                        "fixed-step",
                        "Write a loop with a fixed time step",
                        "FixedStep",
                        "scenery/SlowJump",
                        "scenery/Jump"),
                new Exercise(
                        "safe-removal",
                        "Add and remove entities during the walk",
                        Slide.of(List.of("exercises/SafeRemoval", "SkippingWorld"), List.of("scenery/Turns")),
                        Slide.of("World", "scenery/Turns")),
                of("buffered-state", "Make the order of updates not matter", "BufferedState", "scenery/Forest"),
                new Exercise(
                        "ring-buffer",
                        "Make a queue that reuses its slots",
                        Slide.of("exercises/RingBuffer", "scenery/Parcels"),
                        Slide.of("RingQueue", "scenery/Parcels")));
    }

    private static Exercise of(String name, String summary, String part, String... scenery) {
        return new Exercise(
                name, summary, Slide.of("exercises/" + part, scenery), Slide.of("solutions/" + part, scenery));
    }

    public static Optional<Exercise> named(String name) {
        String wanted = Words.clean(name).replaceAll("[ _]", "-");
        return all().stream().filter(exercise -> exercise.name.equals(wanted)).findFirst();
    }

    /** What to do: the comment at the top of the starter. */
    public String task() {
        return starter.excerpt()
                .text()
                .lines()
                .takeWhile(line -> line.startsWith("// "))
                .map(line -> line.substring("// ".length()))
                .collect(Collectors.joining("\n"));
    }
}
