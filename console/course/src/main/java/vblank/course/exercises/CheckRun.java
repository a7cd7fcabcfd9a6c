package vblank.course.exercises;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vblank.course.checks.Answer;
import vblank.course.checks.Check;
import vblank.harness.TestConsole;

/** The answer as one check sees it. It keeps the consoles that the check loads, to tell where a failure was. */
final class CheckRun implements Answer, AutoCloseable {
    /** How the harness reports a fault: the refresh, and the first line of its description. */
    private static final Pattern FAULT = Pattern.compile("^the cartridge faulted in refresh (\\d+)\n(.*)");

    private final AnswerBuild build;
    private final List<TestConsole> consoles = new ArrayList<>();
    private String scenario = "";

    CheckRun(AnswerBuild build) {
        this.build = build;
    }

    @Override
    public TestConsole play() {
        return play(build.playedClass);
    }

    @Override
    public TestConsole play(String name) {
        try {
            TestConsole console = build.load(name);
            consoles.add(console);
            scenario = name;
            return console;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void mustNotUse(String name, String advice) {
        try {
            String use = build.namesUsed().get(name);
            expect(use == null, use + " is not allowed here. " + advice);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Verdict failed(Check check, Throwable thrown) {
        String message = thrown instanceof AssertionError && thrown.getMessage() != null
                ? thrown.getMessage()
                : "The check stopped with " + thrown + ".";
        Matcher fault = FAULT.matcher(message);
        boolean faulted = fault.find();
        if (faulted) {
            String[] assertion = fault.group(2).split("AssertionError: ", 2);
            String what = message.contains("one call has lasted") ? "It gets stuck. " : "It crashes. ";
            message = assertion.length == 2 ? assertion[1] : what + fault.group(2);
        } else if (message.startsWith("the condition is still false")) {
            message = "It never gets to the end of this check. Look for a loop that runs too long.";
        }
        Optional<Moment> moment = consoles.stream()
                .reduce((earlier, later) -> later)
                .map(console -> new Moment(
                        build.project(scenario),
                        console,
                        faulted
                                ? Long.parseLong(fault.group(1))
                                : console.report().refreshes()));
        return new Verdict(check.value(), check.rule(), Optional.of(message), moment);
    }

    @Override
    public void close() {
        consoles.forEach(TestConsole::close);
    }
}
