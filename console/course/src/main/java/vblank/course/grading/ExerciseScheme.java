package vblank.course.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Zip;
import vblank.course.JavaSource;
import vblank.course.exercises.Assessment;
import vblank.course.exercises.Examiner;
import vblank.course.exercises.Exercise;
import vblank.course.exercises.Moment;
import vblank.course.exercises.Verdict;
import vblank.host.capture.Png;

/** Marks by an exercise's checks. The student's Check button comes through here too, so the two cannot disagree. */
public final class ExerciseScheme implements Scheme {
    private final Exercise exercise;
    private final Examiner examiner;

    public ExerciseScheme(Exercise exercise) throws LoadException {
        this.exercise = exercise;
        examiner = new Examiner(exercise);
    }

    /** Checks a student's own folder, for as long as {@code grade} would. */
    public Assessment check(Path work) throws IOException, LoadException {
        return check(work, 70);
    }

    /** The machine limits each call of the cartridge, but not their sum, nor a teacher's own code. */
    Assessment check(Path work, int seconds) throws IOException, LoadException {
        List<JavaSource> sources = sourcesIn(work);
        FutureTask<Assessment> checks = new FutureTask<>(() -> examiner.assess(sources));
        Thread thread = new Thread(checks, "vblank-checks");
        thread.setDaemon(true);
        thread.start();
        try {
            return checks.get(seconds, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            checks.cancel(true);
            Optional<String> failure = Optional.of(GradingJvm.stoppedAfter(seconds));
            return new Assessment(List.of(new Verdict("It ends in time", true, failure, Optional.empty())), 0, "");
        } catch (ExecutionException | InterruptedException e) {
            throw new IOException("The checks could not be run: " + e.getMessage(), e);
        }
    }

    /** The zip to hand in, with the very files that {@link #check} reads. */
    public byte[] zip(Path work) throws IOException, LoadException {
        SortedMap<String, byte[]> files = JavaSource.files(sourcesIn(work));
        files.put(exercise.name() + Exercise.MARKER, new byte[0]);
        return Zip.write(files);
    }

    /** A zip that was handed in earlier may lie in the folder, and is no attempt. */
    private List<JavaSource> sourcesIn(Path work) throws IOException, LoadException {
        List<HandIn.Part> parts = new Upload.OnDisk("", work.toRealPath())
                .children().stream()
                        .filter(child -> !child.endsWith(".zip") && !child.endsWith(".rom") && !child.isBuilt())
                        .map(child -> new HandIn.Part(child.name(), child, 0))
                        .toList();
        try (Zips zips = new Zips()) {
            return sources(new Attempt(parts, zips, this));
        }
    }

    private List<JavaSource> sources(Attempt attempt) throws LoadException {
        if (attempt.isRom()) {
            throw LoadException.refused("A ROM has no source to check. Hand in the Java files.");
        }
        return attempt.sources(exercise.studentsTypes(), exercise.givenTypes());
    }

    @Override
    public boolean isAnswer(JavaSource source) {
        return exercise.isAnsweredIn(source);
    }

    @Override
    public Mark mark(Attempt attempt, Path picture) throws IOException, LoadException {
        Assessment assessment = examiner.assess(sources(attempt));
        Set<String> failures = new LinkedHashSet<>();
        StringBuilder feedback = new StringBuilder();
        for (Verdict verdict : assessment.verdicts()) {
            feedback.append(verdict.passed() ? "pass  " : "FAIL  ")
                    .append(verdict.check())
                    .append('\n');
            verdict.failure().ifPresent(failures::add);
            verdict.failure().ifPresent(failure -> feedback.append(failure.indent("FAIL  ".length())));
        }
        Optional<Moment> first = assessment.verdicts().stream()
                .flatMap(verdict -> verdict.moment().stream())
                .findFirst();
        if (first.isPresent()) {
            Png.write(picture, first.get().picture(), 3);
        }
        String detail = failures.stream().limit(2).collect(Collectors.joining(" "));
        return new Mark(assessment.passed(), assessment.score(), detail, feedback.toString())
                .noting(assessment.remark());
    }
}
