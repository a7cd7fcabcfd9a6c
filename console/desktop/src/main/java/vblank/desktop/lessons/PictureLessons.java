package vblank.desktop.lessons;

import static vblank.desktop.lab.Panel.CPU;
import static vblank.desktop.lab.Panel.PAGES;
import static vblank.desktop.lab.Panel.TIMELINE;

import java.util.List;
import java.util.Set;

/** The lessons on double-buffered pictures. */
final class PictureLessons {
    private static final Route BARS = Route.to("test-card");
    private static final Route SLOW_BARS = new Route("slow-writer", "test-card", "5 tap a\n", 10);
    private static final Route FACE = new Route("face", "test-card", "5 tap start\n", 10);

    private PictureLessons() {}

    static Lesson face() {
        LessonStep onePage = new LessonStep("One page", FACE, "--mode single", 1, Set.of(PAGES), """
                This cartridge draws two eyes, waits, and then draws a mouth, sixty times a second. Yet the picture has
                no mouth. The CPU draws into a page of memory, and a beam reads that same page onto the screen, line by
                line, without waiting for the drawing to be finished.""", """
                The lab stripes what is missing; H shows the bare picture. Press Left a few times to shorten the wait:
                the mouth appears once the CPU gets there before the beam.""");
        LessonStep slowly =
                new LessonStep("Watch the beam", FACE, "--mode single", 300, Set.of(PAGES, TIMELINE), """
                The same, 300 times slower. The beam takes five seconds over one refresh of the screen. Watch the page
                below: the mouth is drawn there just after the beam has gone by, and is cleared again before the beam
                comes back.""", """
                P pauses, and L then moves the beam a line at a time.""");
        LessonStep twoPages = new LessonStep("Two pages", FACE, "--mode flip", 300, Set.of(PAGES, TIMELINE), """
                Now there are two pages: a double buffer. The beam reads one while the CPU draws on the other. They
                trade places only when the frame is finished and the beam is resting between two refreshes, in the
                vertical blank. So the beam only ever finds a whole face.""", """
                F5 goes to full speed. No wait that you set with Left and Right can lose the mouth now.""");
        return new Lesson(
                "face",
                "The half-drawn face",
                List.of(onePage, slowly, twoPages),
                "Double buffering fits any state that is read while it is being changed, by a reader that cannot wait.",
                "A second page, here 19,200 bytes, and a step of delay: what you see is the frame before the one "
                        + "being drawn.");
    }

    static Lesson tears() {
        LessonStep fast = new LessonStep("Fast writer", BARS, "--mode single", 1, Set.of(TIMELINE), """
                The bars are drawn straight, but look broken. That is a tear: one refresh showing parts of two frames.
                Here the CPU starts late and draws faster than the beam reads, so it overtakes the beam. The older
                frame is above the tear and the newer one is below.""", """
                Press P to pause, and read the count of updates down the left. H takes the lab's tint off, and puts it
                back.""");
        LessonStep slow = new LessonStep("Slow writer", SLOW_BARS, "--mode single", 1, Set.of(TIMELINE), """
                This time the CPU starts ahead of the beam but draws more slowly, so the beam overtakes it. The tear is
                the other way round: the newer frame is on top, and below it the beam finds what the last frame left.
                """, """
                Press P and compare the numbers. F3 slows time down until you can watch the race.""");
        LessonStep rolling =
                new LessonStep("A rolling tear", BARS, "--mode single --tick-rate 59", 1, Set.of(TIMELINE), """
                The tear stood still because the game and the screen both ran at exactly 60 a second. Here the game
                runs at 59, so each frame starts a little later than the last, and the tear rolls down the screen once
                a second.""", """
                Press 3 to flip between two pages, and the tear heals. Then press V: without vsync the flip does not
                wait for the vertical blank, and the tear is back.""");
        LessonStep healed = new LessonStep("Healed", BARS, "--mode flip", 1, Set.of(TIMELINE), """
                With two pages, and vsync to hold each flip until the vertical blank, there is no race to lose. Every
                refresh is one whole frame, and the count of torn refreshes stays at 0.""", """
                Press Z for the slow writer: it is as clean. Ctrl+K shows one page and two side by side (can flash).""");
        return new Lesson(
                "tears",
                "Two kinds of tear",
                List.of(fast, slow, rolling, healed),
                "Use two pages and vsync whenever a picture moves and must look whole. A faster CPU is no cure: it "
                        + "only moves the tear.",
                "Delay. A finished frame waits for the vertical blank, so a key takes longer to show. That is why "
                        + "some players turn vsync off and put up with tears.");
    }

    static Lesson copyAndFlip() {
        LessonStep copy =
                new LessonStep("Copy", BARS, "--mode copy --cpu 4MHz", 100, Set.of(PAGES, TIMELINE), """
                There are two ways to show a hidden page. This one copies it, byte by byte, onto the displayed page,
                starting in the vertical blank. With the CPU at 4 MHz and time slowed down, you can watch the copy
                travel down the page, ahead of the beam.""", """
                Find the copy in the timeline. It takes 19,200 cycles of every frame, one for each byte.""");
        LessonStep flip =
                new LessonStep("Flip", BARS, "--mode flip --cpu 4MHz", 100, Set.of(PAGES, TIMELINE), """
                A flip moves no bytes: the pages trade jobs. The picture is as clean, and the copy has gone from the
                timeline. But the page that the CPU gets back holds the frame before last, so a game must draw all of
                it again.""", """
                Press 2 and 3 to switch between the two.""");
        LessonStep late =
                new LessonStep("A copy too slow", BARS, "--mode copy --cpu 1MHz", 1, Set.of(CPU, TIMELINE), """
                A copy is a race with the beam, and vsync only gives it a head start. At 1 MHz the beam overtakes it,
                and every new frame tears although there are two pages.""", """
                Press T to stop at a tear, and P to go on. Raise the clock to 1.3 MHz and the copy wins. Or press 3: a
                flip cannot lose.""");
        return new Lesson(
                "copy-and-flip",
                "Copy against flip",
                List.of(copy, flip, late),
                "Flip when the reader can be pointed at another page, and each frame is drawn afresh. Copy when the "
                        + "reader's address is fixed, or a frame builds on the last.",
                "A copy takes time for every byte, and can lose to the reader. A flip is free, but hands back a stale "
                        + "page, and nothing may keep a reference to either.");
    }
}
