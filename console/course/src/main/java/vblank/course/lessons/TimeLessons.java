package vblank.course.lessons;

import static vblank.course.lessons.LessonStep.Tearing.CLEAN;
import static vblank.course.lessons.LessonStep.Tearing.NOT_THE_SUBJECT;
import static vblank.course.lessons.LessonStep.Tearing.TORN;

import java.util.List;
import java.util.Set;

/** The lessons on a CPU that cannot keep up. */
final class TimeLessons {
    private static final String TOO_MUCH = "--load 250000";
    private static final String FAST = "--cpu 18MHz";
    private static final String SLOW = "--cpu 0.5MHz";

    private static final String EACH_MODE =
            "180 mode copy\n360 mode triple\n540 mode flip\n540 vsync off\n720 vsync on\n";

    private TimeLessons() {}

    static Lesson vsync() {
        Route flip = PictureLessons.bars("Flip");
        LessonStep onTime = new LessonStep("On time", flip, "", 1, CLEAN, Set.of("timeline", "cpu"), """
                A refresh lasts 16.7 ms. This loop is busy for a third of that, and waits out the rest. The foot of
                the window says 60 frames a second.""", """
                Drag the extra load up. The rate holds until the wait has been used up.""");
        LessonStep late = new LessonStep("Just too late", flip, TOO_MUCH, 1, CLEAN, Set.of("timeline"), """
                With extra work, a frame just misses the vertical blank, and the CPU waits for the next one. Being
                slightly late has halved the rate, to 30 frames a second.""", """
                Edit a copy and delete the wait: 53 frames a second, with tears.""");
        Route three = PictureLessons.bars("Triple");
        LessonStep triple = new LessonStep(
                "Triple buffering", three, "--mode triple " + TOO_MUCH, 1, CLEAN, Set.of("pages"), """
                The same work, with a third page. The CPU parks a finished frame and starts the next at once, and each
                vertical blank takes the newest. There is no wait and no tear, at 53 frames a second.""", """
                Press 3 and 4 to switch between two pages and three. Ctrl+2 shows the timeline.""");
        Route stopwatch = Route.slide("Delay", "scenery/Stopwatch").after(EACH_MODE, 10);
        LessonStep delay = new LessonStep(
                "From key to picture",
                stopwatch,
                "--mode single --loop variable",
                1,
                TORN,
                Set.of("timeline"),
                """
                A robot presses a key, and a stopwatch runs until the beam draws the lamp. The console tries each
                mode for three seconds. Waiting for the vertical blank costs the most, and a third page wins some back.""",
                """
                When the table is full, 1 to 4 choose the mode, and V turns vsync on and off.""");
        return new Lesson(
                "vsync",
                "Vsync and triple buffering",
                List.of(onTime, late, triple, delay),
                "Triple buffering fits when frames sometimes take longer than a refresh, and a tear will not do.",
                "A third page, and a CPU that never rests. Frames stay on screen for uneven times, and on a fast "
                        + "machine most are drawn only to be dropped.");
    }

    static Lesson loops() {
        LessonStep waiting =
                new LessonStep("An event loop", Route.slide("EventLoop", "scenery/Fountain"), Set.of(), """
                A word processor waits for a key, deals with it, and waits again. Here is a game written that way.
                The fountain hangs in the air, because nothing runs until you press a key.""", """
                Tap Left or Right. Each tap gives the fountain one step too.""");
        LessonStep running =
                new LessonStep("A game loop", Route.slide("GameLoop", "scenery/Fountain"), Set.of(), """
                A game loop looks at the keys, but never waits for one. The fountain plays whether or not you do.
                That leaves a question for the next steps: how fast should the loop go?""", """
                Tap Left or Right. The fountain takes no notice.""");
        LessonStep uncapped = loop("No timing", race("Uncapped"), FAST, "cpu", """
                The simplest loop updates and draws as fast as it can. On this CPU the game runs far too fast: game
                time, in orange, races ahead of real time.""", """
                Lower the clock. The game's speed is the CPU's speed.""");
        LessonStep nap = loop("Take a nap", race("Nap"), SLOW, "cpu", """
                This loop sleeps away what is left of each sixtieth of a second, so it is never too fast. But this CPU
                is slow and has nothing left over. Game time falls behind real time.""", """
                Raise the clock to 18 MHz, and the two keep level.""");
        LessonStep variable = loop("Variable steps", race("Variable"), FAST, "cpu", """
                Each update now moves the game on by the time that really passed, so game time keeps level on any CPU.
                On this fast one the steps are short, and the ball clears the wall.""", """
                Lower the clock, and watch the updates a second follow it.""");
        LessonStep differs = loop("On a slow CPU", race("Variable"), SLOW, "cpu", """
                The same code on a slow CPU. Game time still keeps level, but long steps add up differently: the ball
                stays under the grey arc and hits the wall. Two machines play two different games.""", """
                Raise the clock until the ball gets over.""");
        LessonStep drift =
                new LessonStep("Drifting apart", Route.slide("Computer", "scenery/Bullets"), Set.of(), """
                Even a straight flight differs. The fast computer adds ten small floats for each one that the slow
                computer adds, and every sum is rounded. With fixed steps both do the same sums, and agree.""", """
                Z fires again. The gap is the same each time.""");
        LessonStep fixed = loop("Fixed steps", race("Fixed"), SLOW, "cpu", """
                This loop runs as many equal steps as are due, then draws once. The slow CPU costs frames, but there
                are still 60 updates a second, and the ball follows the grey arc over the wall.""", """
                Raise the clock. The arc is the same on every machine.""");
        LessonStep heavy = loop("Too heavy", race("Fixed").after("1 tap a\n", 70), FAST, "frame-times", """
                Now an update costs more than its own step, so the loop can never catch up. The cap on the lag keeps
                it drawing, and game time falls behind.""", """
                Z makes the updates light again.""");
        LessonStep adaptive =
                loop("The adaptive loop", race("Adaptive").after("1 tap a\n", 70), FAST, "frame-times", """
                The same heavy updates. When this loop is far behind, it makes up the whole lag in one long step. Game
                time keeps level again, but the long steps take the ball off the grey arc.""", """
                Z makes the updates light. The steps are then fixed, and the ball keeps to the arc.""");
        LessonStep blend = new LessonStep(
                "Blending",
                Route.slide("Blend", "scenery/Swing"),
                "--tick-rate 5",
                1,
                NOT_THE_SUBJECT,
                Set.of(),
                """
                Here there are only 5 updates a second, and 60 frames, so the upper ball jumps. The lower one is drawn
                between its last two places, by how much of the next step has passed. It is smooth, and a step late.""",
                """
                P pauses, and F then goes a frame at a time.""");
        return new Lesson(
                "loops",
                "Game loops",
                List.of(waiting, running, uncapped, nap, variable, differs, drift, fixed, heavy, adaptive, blend),
                "Fixed steps fit physics, replays and network play, where every machine must agree. A nap is enough "
                        + "on a machine known to be fast, and variable steps when nothing need repeat exactly.",
                "With fixed steps an update must cost less than its step, and a frame falls between two updates, so "
                        + "smooth motion has to blend them.");
    }

    private static Route race(String loop) {
        return Route.slide(loop, "scenery/Race", "scenery/Jump");
    }

    private static LessonStep loop(String name, Route route, String clock, String panel, String look, String tryThis) {
        return new LessonStep(name, route, clock, 1, NOT_THE_SUBJECT, Set.of(panel), look, tryThis);
    }
}
