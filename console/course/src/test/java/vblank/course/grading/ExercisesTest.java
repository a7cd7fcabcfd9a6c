package vblank.course.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Zip;
import vblank.course.CourseFiles;
import vblank.course.JavaSource;
import vblank.course.ScratchFolder;
import vblank.course.Slide;
import vblank.course.exercises.Assessment;
import vblank.course.exercises.Exercise;
import vblank.course.exercises.Moment;
import vblank.course.lessons.Lesson;
import vblank.course.lessons.LessonStep;
import vblank.host.files.NewFolder;
import vblank.machine.Setup;

/** Marks the answers in the resource folder {@code answers}, each as a student's folder. */
class ExercisesTest {
    @TempDir
    Path folder;

    static List<String> names() {
        return Exercise.NAMES;
    }

    private Assessment check(ExerciseScheme scheme, Map<String, byte[]> files) throws IOException, LoadException {
        Path work = Files.createTempDirectory(folder, "work");
        NewFolder.write(work, files);
        return scheme.check(work);
    }

    /** An answer is a heading, and then either whole files or lines to change in the solution. */
    private static Map<String, byte[]> files(Exercise exercise, String answer) throws LoadException {
        String main = exercise.starter().name();
        Map<String, byte[]> files = new TreeMap<>();
        if (answer.startsWith("- ")) {
            String text = new String(exercise.handOut(true).get(main), UTF_8);
            for (var change : Pattern.compile("(?m)^- (.*)\n\\+(.*)")
                    .matcher(answer)
                    .results()
                    .toList()) {
                assertTrue(text.contains(change.group(1)), change.group(1));
                text = text.replace(change.group(1), change.group(2));
            }
            return Map.of(main, text.getBytes(UTF_8));
        }
        for (String file : (main + "\n" + answer).split("(?m)^--- ", -1)) {
            String[] parts = file.split("\n", 2);
            files.put(
                    parts[0],
                    parts[1].replaceFirst("^(package .*\n)?", "$1" + CourseFiles.IMPORTS + "\n")
                            .getBytes(UTF_8));
        }
        return files;
    }

    private static String failures(Assessment assessment) {
        return assessment.verdicts().stream()
                .flatMap(verdict -> verdict.failure().stream())
                .collect(Collectors.joining("\n"));
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("names")
    void rightAnswersPassAndWrongOnesAreToldWhy(String name) throws IOException, LoadException {
        Exercise exercise = Exercise.builtIn(name);
        ExerciseScheme scheme = new ExerciseScheme(exercise);
        assertEquals("", failures(check(scheme, exercise.handOut(true))));
        Assessment starter = check(scheme, exercise.handOut(false));
        assertEquals(0, starter.score());
        assertTrue(
                starter.verdicts().stream().anyMatch(verdict -> verdict.moment().isPresent()), failures(starter));
        ScratchFolder.load(exercise.handOut(false), "");

        List<String> mistakes = new ArrayList<>();
        String answers = Files.readString(Path.of("src/test/resources/answers", name + ".txt"))
                .replace("\r", "");
        for (String answer : answers.substring("=== ".length()).split("(?m)^=== ", -1)) {
            String[] parts = answer.split("\n", 2);
            Assessment got = check(scheme, files(exercise, parts[1]));
            boolean right = parts[0].startsWith("pass ")
                    ? got.passed() && got.score() == 100
                    : got.score() < 100 && failures(got).contains(parts[0].substring("fail ".length()));
            if (!right) {
                mistakes.add(parts[0] + ": " + failures(got));
            }
        }
        assertEquals(List.of(), mistakes);
    }

    @Test
    void halfAnAnswerEarnsPartOfTheScoreAndLeadsToTheMoment() throws IOException, LoadException {
        Exercise exercise = Exercise.builtIn("safe-removal");
        // The lesson's world, which has no thought for an entity that comes back.
        byte[] copied = (CourseFiles.IMPORTS + CourseFiles.text("World.java.txt")).getBytes(UTF_8);
        Assessment got = check(new ExerciseScheme(exercise), Map.of("World.java", copied));

        assertEquals("E was skipped in step 7. Each entity must act once a step.", failures(got));
        assertEquals(83, got.score());
        Moment moment = got.verdicts().get(6).moment().orElseThrow();
        assertArrayEquals(
                moment.picture(), Transcript.picture(new Setup(moment.launch().rom()), (int) moment.refresh - 1));
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("names")
    void noLessonsFileIsAnAnswer(String name) throws IOException, LoadException {
        Exercise exercise = Exercise.builtIn(name);
        ExerciseScheme scheme = new ExerciseScheme(exercise);
        for (Lesson lesson : Lesson.all()) {
            for (LessonStep step : lesson.steps()) {
                String source = step.route().slide().map(Slide::source).orElse("");
                if (exercise.isAnsweredIn(new JavaSource("Copy.java", source))) {
                    assertFalse(
                            check(scheme, Map.of("Copy.java", source.getBytes(UTF_8)))
                                    .passed(),
                            step.name());
                }
            }
        }
    }

    @Tag("slow")
    @Test
    void anEndlessLoopIsToldFromACrash() throws IOException, LoadException {
        Exercise exercise = Exercise.builtIn("ring-buffer");
        String answer = "- boolean send(String parcel) {\n+boolean send(String parcel) { while (parcel != null) {}";
        String got = failures(check(new ExerciseScheme(exercise), files(exercise, answer)));
        assertTrue(got.startsWith("It gets stuck. RingQueue.java:"), got);
    }

    @Test
    void checksThatNeverEndAreGivenUp() throws IOException, LoadException {
        NewFolder.write(folder, Exercise.example().copy());
        Files.writeString(folder.resolve("checks/Checks.java"), """
                import vblank.course.checks.*;
                public class Checks {
                    @Check("It waits") public void waits(Answer answer) throws Exception { Thread.currentThread().join(); }
                }""");
        Assessment got = new ExerciseScheme(Exercise.find(folder.toString())).check(folder.resolve("solution"), 2);
        assertEquals(0, got.score());
        assertTrue(failures(got).startsWith("It was stopped after 2 seconds"), failures(got));
    }

    @Test
    void studentsGetATeachersChecksButNoAnswerAndNoNotes() throws IOException, LoadException {
        Path own = folder.resolve("bounce");
        NewFolder.write(own, Exercise.example().copy());
        Files.writeString(own.resolve("notes.txt"), "speed = -speed");
        Path work = folder.resolve("work");
        NewFolder.write(work, Exercise.find(own.toString()).handOut(false));
        for (Path file : Disk.tree(work).values()) {
            assertFalse(new String(Files.readAllBytes(file), UTF_8).contains("-speed"), file.toString());
        }

        ExerciseScheme students = new ExerciseScheme(Exercise.ofWork(work).orElseThrow());
        assertTrue(failures(students.check(work)).contains("The ball got to 52"));
        Files.write(work.resolve("Ball.java"), Files.readAllBytes(own.resolve("solution/Ball.java")));
        assertEquals(100, students.check(work).score());
        Path zip = Files.write(folder.resolve("ann.zip"), students.zip(work));
        try (HandIns finder = new HandIns(zip, output -> false)) {
            assertEquals(
                    100,
                    finder.all()
                            .get(0)
                            .mark(new ExerciseScheme(Exercise.find(own.toString())), folder.resolve("a.png"))
                            .score());
        }
    }

    @Test
    void aStudentsCopyThatHasLostItsStarterIsRefusedInWords() throws Exception {
        SortedMap<String, byte[]> files = Exercise.example().copy();
        files.keySet().removeIf(name -> name.startsWith("starter/"));
        Files.write(folder.resolve("bounce.exercise"), Zip.write(files));
        String said =
                assertThrows(LoadException.class, () -> Exercise.ofWork(folder)).getMessage();
        assertTrue(said.contains("bounce.exercise has no Java file in its folder starter"), said);
    }
}
