package vblank.desktop.lessons;

import static vblank.desktop.lab.Panel.CPU;
import static vblank.desktop.lab.Panel.FRAME_TIMES;
import static vblank.desktop.lab.Panel.PAGES;
import static vblank.desktop.lab.Panel.TIMELINE;

import java.util.List;
import java.util.Set;

/** The lessons on a CPU that cannot keep up. */
final class TimeLessons {
    private static final Route PARADE = Route.to("skeleton-patrol");
    private static final Route RACE =
            new Route("race", "test-card", "5 tap select\n25 tap select\n45 tap select\n", 60);
    private static final String TOO_MUCH = "--load 250000";

    private TimeLessons() {}

    static Lesson vsync() {
        LessonStep onTime = new LessonStep("On time", PARADE, "--mode flip", 1, Set.of(TIMELINE, CPU), """
                A refresh lasts 16.7 ms. This game draws a frame in less than half of that, then waits for the vertical
                blank to flip. The timeline shows the work and the wait, and the foot of the window says 60 frames a
                second.""", """
                Drag the extra load up, a notch at a time. Nothing changes until the wait has been used up.""");
        LessonStep late =
                new LessonStep("Just too late", PARADE, "--mode flip " + TOO_MUCH, 1, Set.of(TIMELINE, CPU), """
                With extra work, a frame takes a little longer than a refresh. It misses the vertical blank, and the
                CPU has no free page, so it idles until the next one. Being slightly late has halved the rate, to 30
                frames a second.""", """
                Press V to turn vsync off. The rate jumps to about 50, but the picture tears.""");
        LessonStep triple = new LessonStep(
                "Triple buffering", PARADE, "--mode triple " + TOO_MUCH, 1, Set.of(PAGES, TIMELINE), """
                The same work, with a third page. The CPU parks a finished frame and starts the next at once, and each
                vertical blank takes the newest. The rate is back up to all that the CPU can do, about 50 frames a
                second, and nothing tears.""", """
                Press 3 and 4 to switch between two pages and three, and watch the scrolling.""");
        return new Lesson(
                "vsync",
                "Vsync and triple buffering",
                List.of(onTime, late, triple),
                "Triple buffering fits when frames sometimes take longer than a refresh, and a tear will not do.",
                "A third page, and a CPU that never rests. Frames stay on screen for uneven times, and on a fast "
                        + "machine most are drawn only to be dropped.");
    }

    static Lesson loops() {
        LessonStep fast = loop("No timing", "uncapped", "18MHz", """
                Watch the race at the bottom. The cyan marker keeps true time, and the orange runner moves with the
                game. The simplest loop updates and draws as fast as it can, so on this CPU the game runs far too fast.
                Vsync is off, because waiting for it would hide that.""", """
                Lower the clock. The game's speed is the CPU's speed.""");
        LessonStep nap = loop("Take a nap", "nap", "1MHz", """
                This loop sleeps away what is left of each sixtieth of a second, so it is never too fast. But the CPU
                is now at 1 MHz and has no time left over. The runner falls behind: the game is in slow motion.""", """
                Raise the clock to 18 MHz, and the runner keeps time.""");
        LessonStep variable = loop("Variable steps", "variable", "1MHz", """
                Each update now moves the game on by the time that really passed, so the runner keeps up, in long
                strides. The price is at the top: the same bullet, flown in variable steps on a fast and a slow
                machine, lands in two different places.""", """
                Change the clock, and watch the updates a second follow it.""");
        LessonStep fixed = loop("Fixed steps", "fixed", "1MHz", """
                This loop runs as many equal steps as are due, then draws once. The slow CPU costs frames, but there
                are still 60 updates a second and the runner keeps time. The two bullets in fixed steps land in the
                same place, to the last digit.""", """
                Press Z to make an update cost more than its own step. The loop can never catch up, so it skips
                updates and goes on drawing. Choose the adaptive loop, which takes one long step instead.""");
        return new Lesson(
                "loops",
                "Game loops on a slow CPU",
                List.of(fast, nap, variable, fixed),
                "Fixed steps fit physics, replays and network play, where every machine must agree. A nap is enough "
                        + "when the machine is known to be fast, and variable steps when nothing need repeat exactly.",
                "With fixed steps an update must cost less than its step, and a frame falls between two updates, so "
                        + "smooth motion has to blend them.");
    }

    private static LessonStep loop(String name, String loop, String clock, String look, String tryThis) {
        String settings = "--vsync off --loop " + loop + " --cpu " + clock;
        return new LessonStep(name, RACE, settings, 1, Set.of(CPU, FRAME_TIMES), look, tryThis);
    }
}
