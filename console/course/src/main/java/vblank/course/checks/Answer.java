package vblank.course.checks;

import vblank.harness.TestConsole;

/** A student's classes, with the exercise's own scenery, settings and assets. The consoles are closed after the check. */
public interface Answer {
    /** Loads the cartridge that the student plays. */
    TestConsole play();

    /** Loads a cartridge from the exercise's scenarios, by the name of its class. */
    TestConsole play(String scenario);

    /** Loads a scenario, and runs it until it has made some updates. */
    default TestConsole play(String scenario, int updates) {
        TestConsole console = play(scenario);
        // Long enough for an endless loop to become a fault, which names its line.
        return console.runUntil(() -> console.report().updates() >= updates, 800 + 2L * updates);
    }

    /** Fails the check with a sentence, at the moment that the last console has reached. */
    default void expect(boolean right, String otherwise) {
        if (!right) {
            throw new AssertionError(otherwise);
        }
    }

    /**
     * Fails the check if the student's code uses something.
     *
     * @param name a package, a type with its subtypes, or a member: {@code vblank.kit}, {@code java.util.Map} or {@code
     *     java.lang.Math.abs}
     */
    void mustNotUse(String name, String advice);
}
