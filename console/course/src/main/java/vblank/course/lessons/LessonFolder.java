package vblank.course.lessons;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.Limits;
import vblank.cartridge.rom.LoadException;
import vblank.course.JavaSource;
import vblank.course.Slide;
import vblank.course.lessons.LessonStep.Tearing;
import vblank.machine.Machine;
import vblank.machine.model.Words;
import vblank.machine.threads.ThreadedMachine;

/** A teacher's own lesson: each Java file of a folder is a step, and its first comment is the step's text. */
public final class LessonFolder {
    private static final Pattern NUMBERED = Pattern.compile("(\\d{0,9})[\\s._-]*(.+)");
    private static final Pattern OPTION = Pattern.compile("--([\\w-]+)[\\s=]*((?:(?!--).)*)");

    private LessonFolder() {}

    /** Every step is built and run for a second, so that a mistake shows now and not in the lecture. */
    public static Lesson read(Path folder) throws LoadException {
        List<Path> files = Disk.list(folder).stream()
                .filter(file -> Disk.name(file).matches("(?i)[^.].*\\.java"))
                .sorted(Comparator.comparing((Path file) -> Long.valueOf("0" + part(file, 1)))
                        .thenComparing(Disk::name))
                .toList();
        if (files.isEmpty()) {
            throw LoadException.unreadable(
                    folder + " holds no .java file. A lesson is a folder with one for each step.");
        }
        List<LessonStep> steps = new ArrayList<>();
        for (Path file : files) {
            try {
                steps.add(step(file));
            } catch (IllegalArgumentException e) {
                throw LoadException.refused(Disk.name(file) + ": " + e.getMessage());
            }
        }
        return new Lesson("own", Disk.name(folder.toAbsolutePath().normalize()), steps, "", "");
    }

    private static String part(Path file, int group) {
        return NUMBERED.matcher(Names.stem(Disk.name(file))).replaceFirst("$" + group);
    }

    private static LessonStep step(Path file) throws LoadException {
        String source = TypedText.decode(Disk.read(file, Limits.MAX_TEXT_BYTES));
        List<String> comment = new JavaSource("", source).firstComment().lines().toList();
        String[] text = comment.stream()
                .filter(line -> !line.matches("--\\w.*"))
                .collect(Collectors.joining("\n"))
                .split("(?im)^Try it[.:]", 2);
        List<String> settings = new ArrayList<>();
        int slowdown = 1;
        Set<String> panels = Set.of();
        for (String line :
                comment.stream().filter(each -> each.matches("--\\w.*")).toList()) {
            for (Matcher option = OPTION.matcher(line); option.find(); ) {
                String value = option.group(2).strip();
                switch (Words.clean(option.group(1))) {
                    case "slow" -> slowdown = (int) Words.number("slow", value, 1, 10_000);
                    case "panels" ->
                        panels = Set.copyOf(List.of(Words.clean(value).split("[ ,]+", -1)));
                    default -> settings.add("--" + option.group(1) + " " + value.replace(" ", ""));
                }
            }
        }
        String name = part(file, 2).replaceAll("[_-]", " ");
        Route route = new Route(name, Optional.of(new Slide(source.replace("\r\n", "\n"))), Optional.of(file), "", 10);
        LessonStep step = new LessonStep(
                name,
                route,
                String.join(" ", settings),
                slowdown,
                Tearing.CLEAN,
                panels,
                text[0],
                text.length > 1 ? text[1] : "");
        try (Machine machine = new ThreadedMachine(step.setup(route.load()), ThreadedMachine.Video.INLINE)) {
            machine.run(60);
            Tearing tearing = machine.counts().torn() > 0
                    ? Tearing.TORN
                    : slowdown > 1 || step.settings().contains("--mode") ? Tearing.CLEAN : Tearing.NOT_THE_SUBJECT;
            return new LessonStep(name, route, step.settings(), slowdown, tearing, panels, step.look(), step.tryThis());
        }
    }
}
