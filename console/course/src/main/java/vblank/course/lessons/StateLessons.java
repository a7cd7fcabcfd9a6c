package vblank.course.lessons;

import static vblank.course.lessons.LessonStep.Tearing.NOT_THE_SUBJECT;

import java.util.List;
import java.util.Set;

/** The lessons on the state of a game. */
final class StateLessons {
    private StateLessons() {}

    static Lesson updates() {
        Route patrolling = Route.slide("Stuck", "scenery/Crypt").after("", 90);
        LessonStep stuck = new LessonStep(
                "A loop of its own", patrolling, "--cpu 0.1MHz", 100, NOT_THE_SUBJECT, Set.of(), """
                The marked line shows the skeleton patrolling right and left. Yet on screen it never moves. Its loop
                never returns to the game loop, so no second frame is drawn.""", """
                F5 goes to full speed, and still nothing moves.""");
        LessonStep fields =
                new LessonStep("A step at a time", Route.slide("Patrol", "scenery/Crypt"), Set.of(), """
                Now update takes one step and returns, and the skeleton walks. The old code knew its direction from
                which loop it was in. That state has moved into a field.""", """
                Edit a copy and set the speed to 600. It still keeps to its route.""");
        Route room = Route.slide("Statue", "scenery/Statues", "World", "scenery/Crypt")
                .after("", 280);
        LessonStep statues = new LessonStep("Many entities", room, Set.of(), """
                A world calls update on each entity once a step, without knowing what it is. Each statue keeps its own
                count: the left one fires every 90 updates, and the right one every 80.""", """
                P pauses, and F then goes a frame at a time.""");
        LessonStep skipped =
                new LessonStep("A skipped turn", Route.slide("SkippingWorld", "scenery/TurnTable"), Set.of(), """
                The table numbers each entity's turn in each step. In step 2, B removes itself during the walk. The
                list closes up, C moves into B's place, and C is skipped.""", """
                Z plays it again. Note that F acts in the very step that adds it.""");
        LessonStep safe = new LessonStep("Safe removal", Route.slide("World", "scenery/TurnTable"), Set.of(), """
                This world only notes a removal, and changes the list after the walk. Nobody is skipped. E acts no
                more once it is removed, and the newcomer F waits for the next step.""", """
                Z plays it again.""");
        return new Lesson(
                "updates",
                "Update method",
                List.of(stuck, fields, statues, skipped, safe),
                "Update methods fit many mostly independent things that change over time. They are a poor fit for "
                        + "chess, where most pieces do nothing in most frames.",
                "Behaviour that is cut into steps must store where it was, and the order of the list can matter.");
    }

    static Lesson slaps() {
        Route oneFlag = Route.slide("OneFlag", "scenery/Stage");
        String reversed = "2 tap left\n";
        LessonStep harry = new LessonStep("Harry first", oneFlag, Set.of(), """
                State can tear too. Harry faces Baldy, Baldy faces Chump and Chump faces Harry. Whoever is slapped
                slaps the one he faces. Each sees the slap given a moment before, so one beat has three slaps.""", """
                Left and Right go through all six orders.""");
        LessonStep chump = new LessonStep("Chump first", oneFlag.after(reversed, 10), Set.of(), """
                The same code, with the list in the opposite order. Baldy has had his turn by the time Harry slaps
                him, so the first beat has only one slap. The order of a list has changed the story.""", """
                Right goes back to Harry first.""");
        LessonStep two = new LessonStep("Two flags", Route.slide("TwoFlags", "scenery/Stage"), Set.of(), """
                Now each reads one flag, a slap sets the other, and they swap after everyone has updated. The first
                beat only makes Harry's slap visible. From then on there is one slap a beat.""", """
                Left and Right change the order, and the story stays the same.""");
        return new Lesson(
                "slaps",
                "Slap order",
                List.of(harry, chump, two, GameSteps.slapRing()),
                "Double-buffer state when things read each other while they change, and all should seem to act at once.",
                "Two copies of the state, a swap after every update, and a step of delay before anything is noticed.");
    }

    static Lesson pages() {
        LessonStep ships = new LessonStep("Six orders", Route.slide("Ship", "scenery/Voyages"), Set.of(), """
                A ship's update has three parts. Run in place, on the left, their order changes how far it gets. On
                the right each reads one page and writes the other, and all six orders agree.""", """
                Z flies again.""");
        LessonStep parity =
                new LessonStep("Odd and even", Route.slide("Body", "scenery/Collision"), Set.of(), """
                Each body keeps two states, and frame & 1 picks the old one. So counting a frame flips every body at
                once, and nothing is copied. When these two meet, each reads the other's old speed, and both bounce.""", """
                Z changes which body steps first. The bounce is the same.""");
        Route planner = Route.slide("PageManager", "scenery/Planner", "Ship").after("100 tap a\n", 10);
        LessonStep manager = new LessonStep("A page manager", planner, Set.of(), """
                A reader locks the newest page for as long as it likes. That page stays as it was, while the ship
                flies on in the other two.""", """
                Z lets go, and locks again.""");
        return new Lesson(
                "pages",
                "Paged state",
                List.of(ships, parity, manager, GameSteps.skirmish()),
                "Pages fit when readers run at different speeds, such as drawing, planning and saving, and each needs "
                        + "the whole state as it was at one moment.",
                "A page for each reader and two more. The next page starts out stale, so an update must write every "
                        + "field, and a slow reader acts on old news.");
    }
}
