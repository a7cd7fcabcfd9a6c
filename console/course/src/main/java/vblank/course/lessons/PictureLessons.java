package vblank.course.lessons;

import static vblank.course.lessons.LessonStep.Tearing.CLEAN;
import static vblank.course.lessons.LessonStep.Tearing.TORN;

import java.util.List;
import java.util.Set;

/** The lessons on double-buffered pictures. */
final class PictureLessons {
    private PictureLessons() {}

    static Route bars(String taught) {
        return Route.slide(taught, "scenery/Bars").after("", 100);
    }

    static Lesson face() {
        Route face = Route.slide("Face", "scenery/Grid").after("", 100);
        LessonStep onePage = new LessonStep("One page", face, "--mode single", 1, TORN, Set.of("pages"), """
                This code draws two eyes, pauses, and draws a mouth, sixty times a second. Yet the mouth is missing.
                The CPU draws into a page of memory while a beam reads that same page onto the screen.""", """
                H hides the stripes that mark what is missing. Left shortens the pause.""");
        LessonStep slowly =
                new LessonStep("Watch the beam", face, "--mode single", 300, TORN, Set.of("pages"), """
                The same, 300 times slower, with the running line marked. The beam goes by during the pause. In the
                page below, the mouth is drawn after that, and cleared before the beam comes back.""", """
                P pauses, and L then moves the beam a line at a time.""");
        LessonStep twoPages = new LessonStep("Two pages", face, "--mode flip", 1, CLEAN, Set.of("pages"), """
                The same code with a double buffer. The beam reads one page while the CPU draws on the other. They
                trade places in the vertical blank, between two refreshes, so the face is always whole.""", """
                No pause can lose the mouth now. F3 slows down until you can see the pages trade places.""");
        return new Lesson(
                "face",
                "The half-drawn face",
                List.of(onePage, slowly, twoPages),
                "Double buffering fits any state that is read while it is being changed, by a reader that cannot wait.",
                "A second page, here 19,200 bytes, and a step of delay: what you see is the frame before the one "
                        + "being drawn.");
    }

    static Lesson tears() {
        LessonStep fast = new LessonStep(
                "Fast writer", bars("FastWriter"), "--mode single", 1, TORN, Set.of("timeline"), """
                The bars are drawn straight, but look broken. That is a tear: one refresh showing parts of two frames.
                The CPU starts late and overtakes the beam, so the older frame is above and the newer below.""", """
                P pauses, so that you can read the frame numbers down the left.""");
        LessonStep slow = new LessonStep(
                "Slow writer", bars("SlowWriter"), "--mode single", 1, TORN, Set.of("timeline"), """
                Now the CPU starts ahead but is held up halfway, so the beam overtakes it. The tear is the other way
                round: the newer frame is above, and below it the beam finds what the last frame left.""", """
                F3 slows time down until you can watch the race.""");
        LessonStep rolling =
                new LessonStep("A rolling tear", bars("Rolling"), "--cpu 60MHz", 1, TORN, Set.of("timeline"), """
                Those tears stood still because game and screen both ran at 60 a second. This loop runs at 59, so each
                frame starts a little later than the last, and a tear rolls down the screen once a second.""", """
                Edit a copy and make it 61: the tear rolls up.""");
        LessonStep healed =
                new LessonStep("Healed", bars("FastWriter"), "--mode flip", 1, CLEAN, Set.of("timeline"), """
                The fast writer again, with two pages, and vsync to hold each flip until the vertical blank. Every
                refresh is one whole frame, and the count of torn refreshes stays at 0.""", """
                V turns vsync off, and a tear is back. Ctrl+K compares the modes (can flash).""");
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
        LessonStep copy = new LessonStep("Copy", bars("Copy"), "--cpu 6MHz", 100, CLEAN, Set.of("timeline"), """
                One way to show a hidden page is to copy it onto the displayed page. At 6 MHz, drawing and copying
                together take more than a refresh, so this loop gives 30 frames a second.""", """
                Find the copy in the timeline. F5 goes to full speed.""");
        LessonStep flip = new LessonStep("Flip", bars("Flip"), "--cpu 6MHz", 100, CLEAN, Set.of("timeline"), """
                A flip only points the beam at the other page. The copy has gone from the timeline, and the same CPU
                gives 60 frames a second.""", """
                Ctrl+1 shows the two pages trading jobs.""");
        LessonStep swap = new LessonStep("Two references", Route.slide("Swap", "scenery/Easels"), Set.of(), """
                In code, a flip is two references that trade values. Both pages stay where they are, and no pixel
                is copied. Only the lines from front and back move.""", """
                P pauses. See which frame the CPU finds on its page just after a flip.""");
        Route bricks = Route.slide("Stale");
        LessonStep stale =
                new LessonStep("A stale page", bricks, "--loop nap --tick-rate 2", 1, CLEAN, Set.of("pages"), """
                After a flip, the CPU gets back the frame before last. This code draws only each new brick, so one
                page has the even bricks and the other the odd ones.""", """
                Press 2 to copy instead: each new brick now joins the last.""");
        LessonStep late = new LessonStep(
                "A copy too slow",
                Route.slide("Copy", "scenery/OneBar").after("", 100),
                "--cpu 1MHz",
                1,
                TORN,
                Set.of("cpu"),
                """
                A copy is a race with the beam, and the vertical blank only gives it a head start. At 1 MHz the beam
                overtakes it, and every new frame tears although there are two pages.""",
                """
                T stops at a tear, and P goes on. Raise the clock to 1.3 MHz and the copy wins.""");
        return new Lesson(
                "copy-and-flip",
                "Copy against flip",
                List.of(copy, flip, swap, stale, late),
                "Flip when the reader can be pointed at another page, and each frame is drawn afresh. Copy when the "
                        + "reader's address is fixed, or a frame builds on the last.",
                "A copy takes time for every byte, and can lose to the reader. A flip is free, but hands back a stale "
                        + "page, and nothing may keep a reference to either.");
    }
}
