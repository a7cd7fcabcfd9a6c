package vblank.course.grading;

import java.io.IOException;
import java.nio.file.Path;
import vblank.cartridge.rom.LoadException;
import vblank.course.JavaSource;

/** What hand-ins are marked against. */
public sealed interface Scheme permits ExerciseScheme, SolutionScheme {
    /** Whether a file is the main one of an attempt. */
    boolean isAnswer(JavaSource source);

    /** It may write a picture of what went wrong. */
    Mark mark(Attempt attempt, Path picture) throws IOException, LoadException;
}
