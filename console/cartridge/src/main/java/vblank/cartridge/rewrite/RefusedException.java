package vblank.cartridge.rewrite;

import java.util.List;
import java.util.stream.Collectors;
import vblank.cartridge.rewrite.Checker.Problem;

/** The console will not load a cartridge. The message is shown to its author as it stands. */
public final class RefusedException extends Exception {
    private static final long serialVersionUID = 1;

    private transient List<Problem> problems = List.of();

    public RefusedException(String message) {
        super(message);
    }

    public RefusedException(String message, Throwable cause) {
        super(message, cause);
    }

    RefusedException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = problems;
    }

    /** What the check found, if it was the check that refused. */
    List<Problem> problems() {
        return problems;
    }
}
