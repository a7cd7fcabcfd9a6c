package vblank.desktop.lessons;

import static vblank.desktop.lab.Panel.QUEUES;

import java.util.List;
import java.util.Set;

/** The lessons on the state of a game. */
final class StateLessons {
    private static final Route HARRY_FIRST = new Route("harry-first", "slap-ring", "5 tap select\n60 tap a\n", 10);
    private static final Route CHUMP_FIRST =
            new Route("chump-first", "slap-ring", "5 tap select\n8 tap left\n60 tap a\n", 10);
    private static final Route TWO_FLAGS =
            new Route("two-flags", "slap-ring", "5 tap select\n8 tap b\n60 tap a\n150 tap a\n", 10);
    private static final Route FIRST_KILL = new Route("first-kill", "skeleton-patrol", """
            5 tap start
            60 press right
            170 release right
            170 press up
            200 release up
            200 press right
            204 release right
            310 tap a
            330 tap a
            350 tap a
            370 tap a
            """, 10);
    private static final Route SHIPS = new Route("ships", "test-card", "5 tap select\n10 tap select\n", 15);
    private static final Route LOCKS = new Route("locks", "skirmish", "5 tap start\n20 tap select\n", 25);

    private StateLessons() {}

    static Lesson slaps() {
        LessonStep harry = new LessonStep("Harry first", HARRY_FIRST, "", 1, Set.of(), """
                State can tear too. Harry faces Baldy, Baldy faces Chump and Chump faces Harry. Each has one flag that
                says "slapped", and on his update a slapped comedian slaps the next. Updated in that order, each sees
                the slap given a moment before, and it goes all the way round in one beat: three slaps.""", """
                Z plays another beat, and Up starts again.""");
        LessonStep chump = new LessonStep("Chump first", CHUMP_FIRST, "", 1, Set.of(), """
                The same comedians and the same rules, updated in the opposite order. Baldy has had his turn by the
                time Harry slaps him, so the first beat has only one slap. The order of a list has changed the story.
                """, """
                Left and Right go through all six orders. The row of numbers counts the slaps in each.""");
        LessonStep two = new LessonStep("Two flags", TWO_FLAGS, "", 1, Set.of(), """
                Now each has two flags. He reads "now", a slap sets "next", and all the flags swap after everyone has
                updated. The first beat only makes Harry's slap visible. From then on there is one slap a beat, in
                every order.""", """
                Press Z a few times, then Left and Right. X goes back to one flag.""");
        return new Lesson(
                "slaps",
                "Slap order",
                List.of(harry, chump, two),
                "Double-buffer state when things read each other while they change, and all should seem to act at once.",
                "Two copies of the state, a swap after every update, and a step of delay before anything is noticed.");
    }

    static Lesson events() {
        LessonStep heard = new LessonStep("Three listeners", FIRST_KILL, "", 1, Set.of(QUEUES), """
                Watch the hero kill a skeleton. The combat code only puts "an enemy died" in a queue, and goes on.
                After the update the queue tells whoever listens: the score goes up, a sound plays, and the tutorial
                shows its hint about loot. Combat knows of none of them. Below, the count of events heard goes up.
                """, """
                Take over with the arrows and Z, and kill another. The hint does not come again: that listener heard
                once and left, so one fewer is listening.""");
        LessonStep unheard =
                new LessonStep("Fewer listeners", Route.to("skeleton-patrol"), "", 1, Set.of(QUEUES), """
                The title screen runs the very same combat code, but only the sparks and bones listen to its queue.
                There is no score, no hint and no sound of fighting, and combat needed no change for that. An event
                that nobody wants is counted as unheard, and thrown away.""", """
                Press Enter to play, and see the number of listeners jump.""");
        return new Lesson(
                "events",
                "The event queue",
                List.of(heard, unheard),
                "A queue fits occasional news, perhaps for several listeners, from a sender that needs no reply.",
                "The news comes later, so an event must carry what its listeners need. The queue can fill up, and "
                        + "the code no longer shows who reacts to what.");
    }

    static Lesson pages() {
        LessonStep ships = new LessonStep("Six orders", SHIPS, "", 1, Set.of(QUEUES), """
                A ship's position follows its velocity, its velocity follows its power, and its power drains. Updated
                in place, on the left, the order of those three steps changes how far it gets. On the right each step
                reads the current page and writes the next, and all six orders agree.""", """
                Z flies again. Below, the ship's pages take turns at being the newest.""");
        LessonStep locks = new LessonStep("A slow reader", LOCKS, "", 1, Set.of(QUEUES), """
                A whole battle, kept in four pages. Each update reads the newest and writes another. The opponent
                takes a second or two to plan, so it locks one page, shown in orange, which stays as it was while the
                battle goes on in the others. Nothing is copied for it, and nothing waits.""", """
                Press P, then F to go a frame at a time, and see that the held page is never written.""");
        return new Lesson(
                "pages",
                "Paged state",
                List.of(ships, locks),
                "Pages fit when readers run at different speeds, such as drawing, planning and saving, and each needs "
                        + "the whole state as it was at one moment.",
                "A page for each reader and two more. The next page starts out stale, so an update must write every "
                        + "field, and a slow reader acts on old news.");
    }
}
