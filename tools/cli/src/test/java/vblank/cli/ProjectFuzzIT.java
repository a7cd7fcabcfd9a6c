package vblank.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Zip;
import vblank.cartridge.source.Cartridges;
import vblank.cartridge.source.Libraries;
import vblank.cartridge.source.SourceCompiler;
import vblank.course.exercises.Examiner;
import vblank.course.exercises.Exercise;
import vblank.course.exercises.Verdict;
import vblank.host.timeline.Run;
import vblank.machine.Setup;
import vblank.machine.model.Fault;
import vblank.machine.sound.AudioSink;
import vblank.machine.threads.ThreadedMachine.Video;
import vblank.project.sound.Score;

/** Damages a project's notes and libraries, and a teacher's exercise, as {@link FuzzIT} does. */
@Tag("fuzz")
class ProjectFuzzIT {
    /** For inputs that each need the compiler. */
    private static final int FEWER = FuzzIT.INPUTS / 10;

    private static final String NOTES = """
            # every word of the notation
            tempo 400
            steps: 4
            pulse duty=0.25 volume=0.6 attack=0.01 decay=0.1 sustain=0.5 release=0.2: C5 F#3~ - | [Bb5>C4@4 .]*2
                saw C4*3 noise [[C3 G3]*2 F3]*2
            drums: K H S@5 H
            """;

    private static final String DICE = """
            package dice;
            import java.util.function.IntUnaryOperator;
            public class Dice<T> {
                public enum Face { LOW, HIGH }
                public record Roll(int pips, Face face) {}
                public static final int SIDES = 6;
                public static Roll roll(int seed) {
                    IntUnaryOperator pips = number -> number % SIDES + seed;
                    try {
                        return new Roll(pips.applyAsInt(9), Face.valueOf(seed > 3 ? "HIGH" : "LOW"));
                    } catch (IllegalArgumentException e) {
                        throw new IllegalStateException("no face for " + seed);
                    }
                }
            }
            """;

    @TempDir
    Path folder;

    /** The game plays them, and the studio's editor must take whatever the game takes. */
    @ParameterizedTest
    @ValueSource(strings = {"notes.sfx", "notes.tune"})
    void notes(String name) throws IOException, LoadException {
        String play = name.endsWith(".sfx") ? "play(c.assets().sound(" : "music(c.assets().music(";
        Path source = Carts.write(folder, "public void boot(Console c) { c.audio()." + play + "\"notes\")); }", "", "");
        Files.writeString(folder.resolve(name), NOTES);
        Path rom =
                Files.write(folder.resolve("game.rom"), Cartridges.load(source).toBytes());
        SortedMap<String, byte[]> entries = Zip.read(rom);
        FuzzIT.Parser parser = input -> {
            entries.put("assets/" + name, input);
            Optional<String> refusal = play(Files.write(rom, Zip.write(entries)));
            refusal.ifPresentOrElse(
                    text -> assertTrue(text.contains(name), text),
                    () -> assertTrue(new Score(TypedText.decode(input)).length() > 0));
            return refusal;
        };
        FuzzIT.fuzz(name, NOTES.getBytes(UTF_8), parser);
        FuzzIT.tryExtremes(NOTES.getBytes(UTF_8), parser);
    }

    @Test
    void libraryJar() throws IOException, LoadException {
        FuzzIT.fuzz("dice.jar", FuzzIT.zip(library()), FEWER, this::playWith);
    }

    /** The jar is packed afresh, so that the damage gets past its checksums. */
    @ParameterizedTest
    @ValueSource(strings = {"Dice", "Dice$Roll", "Dice$Face"})
    void classOfALibrary(String name) throws IOException, LoadException {
        SortedMap<String, byte[]> jar = library();
        String entry = "dice/" + name + ".class";
        FuzzIT.fuzz(name + ".class", jar.get(entry), FEWER, input -> {
            jar.put(entry, input);
            return playWith(Zip.write(jar));
        });
    }

    private static SortedMap<String, byte[]> library() throws LoadException {
        SortedMap<String, byte[]> jar = new TreeMap<>();
        try (SourceCompiler compiler = new SourceCompiler()) {
            Libraries.gameIn(compiler.compile(Map.of("Dice.java", DICE), Map.of()))
                    .forEach((name, file) -> jar.put(name.replace('.', '/') + ".class", file));
        }
        return jar;
    }

    private Optional<String> playWith(byte[] jar) throws IOException {
        write(folder, Map.of("lib/dice.jar", jar));
        Carts.write(
                Files.createDirectories(folder.resolve("src")),
                "",
                "",
                "screen.text(\"\" + dice.Dice.roll(2), 0, 0, dice.Dice.SIDES);");
        return play(folder);
    }

    /** Without a speaker, nothing would be mixed. */
    private static Optional<String> play(Path game) {
        AudioSink speaker = new AudioSink() {
            @Override
            public void accept(long refresh, short[] samples) {}

            @Override
            public boolean needsEveryRefresh() {
                return true;
            }
        };
        try (Run run = new Run(new Setup(Cartridges.load(game)), Video.INLINE, List.of(speaker))) {
            run.machine().run(30);
            return run.machine().fault().map(Fault::describe);
        } catch (LoadException refusal) {
            return Optional.of(refusal.getMessage());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"cartridge.properties", "starter/Ball.java", "scenery/Court.java", "checks/Checks.java"})
    void fileOfATeachersExercise(String name) throws IOException {
        SortedMap<String, byte[]> files = Exercise.example().copy();
        FuzzIT.fuzz(name.replace('/', '-'), files.get(name), FEWER, input -> {
            files.put(name, input);
            return open(write(folder.resolve("bounce"), files));
        });
    }

    @Test
    void exerciseInAStudentsFolder() throws IOException, LoadException {
        String marker = "bounce" + Exercise.MARKER;
        Path teachers = write(folder.resolve("bounce"), Exercise.example().copy());
        SortedMap<String, byte[]> work = Exercise.find(teachers.toString()).handOut(false);
        FuzzIT.fuzz(marker, work.get(marker), input -> {
            work.put(marker, input);
            return open(write(folder.resolve("work"), work));
        });
    }

    /** Does what the studio does with an exercise, and checks the starter. */
    private static Optional<String> open(Path place) throws IOException {
        try {
            Exercise exercise = Exercise.find(place.toString());
            assertTrue(
                    exercise.handOut(false).containsKey(exercise.starter().name()), exercise.title() + exercise.task());
            return new Examiner(exercise)
                    .assess(List.of(exercise.starter())).verdicts().stream()
                            .filter(Verdict::rule)
                            .flatMap(verdict -> verdict.failure().stream())
                            .findFirst();
        } catch (LoadException refusal) {
            return Optional.of(refusal.getMessage());
        }
    }

    private static Path write(Path place, Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = place.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
        return place;
    }
}
