package vblank.course.lessons;

import java.util.List;
import java.util.Set;

/** The lesson on event queues: news for several listeners, and requests for sound. */
final class QueueLesson {
    private static final String THREE_SENT = "20 tap a\n40 tap a\n60 tap a\n";

    private QueueLesson() {}

    static Lesson events() {
        Route ring = Route.slide("RingQueue", "scenery/Events", "Broadcast").after(THREE_SENT, 10);
        LessonStep slots = new LessonStep("A ring of slots", ring, Set.of(), """
                Three events wait in a ring of six slots. Sending writes at the tail and returns at once. Delivery
                comes later, from the head.""", """
                Z sends and X delivers. Watch the tail wrap round, and fill the ring.""");
        Route news = Route.slide("Broadcast", "scenery/Events", "RingQueue").after(THREE_SENT + "70 tap b\n", 60);
        LessonStep listeners = new LessonStep("Three listeners", news, Set.of(), """
                The oldest event, "died", travels to the three listeners that want it: Score, Sound and Tutorial. The
                code that sent it knows of none of them.""", """
                X delivers the next. Send "step" with Z: nobody wants it, so it is dropped.""");
        LessonStep post =
                new LessonStep("Messages and events", Route.slide("Post", "scenery/Office"), Set.of(), """
                A message asks for something to be done, so exactly one reader takes it. An event tells what has
                happened, so every listener hears it. Compare the counts.""", """
                Z sends the readers away. Messages then wait, but events are thrown away.""");
        LessonStep blocking = new LessonStep("Sound that blocks", wails("Blocking"), Set.of("frame-times"), """
                Halfway across, two skeletons die and wail. This playSound loads the sound before it returns, so the
                game stalls: see the gap in the ball's marks, and the spike in the frame times.""", """
                Slow down with F3, and the marked line stays on the load.""");
        LessonStep queued = new LessonStep("Sound in a queue", wails("Queued"), Set.of("frame-times"), """
                Now playSound only queues a request, and the loading is done a piece at a time. The gap and the spike
                have gone. But both wails are played.""", """
                P pauses while the two requests wait.""");
        LessonStep merged = new LessonStep("Two wails merge", wails("Merged"), Set.of(), """
                Requests that wait can be compared. A second request for the same sound joins the first, at the louder
                volume: two are asked for, and one is played.""", """
                Edit a copy, and add the volumes instead.""");
        LessonStep threads =
                new LessonStep("Two threads", Route.slide("SharedRing", "scenery/Threads"), Set.of(), """
                The console's mixer has a thread of its own, fed by a ring like this model. One thread writes only
                tail and the other only head, so neither needs a lock, and neither ever waits.""", """
                Z stalls the mixer. The ring fills and refuses, but the game goes on.""");
        return new Lesson(
                "events",
                "Event queue",
                List.of(slots, listeners, post, blocking, queued, merged, threads, GameSteps.skeletonPatrol()),
                "A queue fits occasional news, perhaps for several listeners, from a sender that needs no reply.",
                "The news comes later, so an event must carry what its listeners need. The queue can fill up, and "
                        + "the code no longer shows who reacts to what.");
    }

    private static Route wails(String playSound) {
        return Route.slide(playSound, "scenery/Wails");
    }
}
