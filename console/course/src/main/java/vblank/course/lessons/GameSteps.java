package vblank.course.lessons;

import java.util.Set;

/** The steps that end a lesson by showing its pattern at work in a built-in game. */
final class GameSteps {
    private static final String NAME = "In a game";

    private GameSteps() {}

    static LessonStep slapRing() {
        Route twoFlags = Route.game("slap-ring", "2 tap up\n5 tap a\n8 tap b\n60 tap a\n150 tap a\n", 10);
        return new LessonStep(NAME, twoFlags, Set.of(), """
                Slap Ring keeps the same two flags in the kit's BufferedValue, and has the same three comedians. Here
                too every order gives the same story.""", """
                Z is the pad's A, and plays a beat. X is its B, and goes back to one flag.""");
    }

    static LessonStep skeletonPatrol() {
        Route firstKill = Route.game("skeleton-patrol", """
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
                """, 200);
        return new LessonStep(NAME, firstKill, Set.of("queues"), """
                Watch the hero kill a skeleton. Combat only sends the news to the kit's EventQueue. This game has
                dozens of listeners, counted below. One is the tutorial, which shows its hint about loot.""", """
                Take over with the arrows and Z, and kill another. The tutorial has stopped listening for that.""");
    }

    static LessonStep skirmish() {
        Route locks = Route.game("skirmish", "5 tap start\n20 tap select\n", 25);
        return new LessonStep(NAME, locks, Set.of("queues"), """
                A whole battle, kept in four pages of the kit's PageManager. The opponent takes a second or two to
                plan, so it locks one page, shown in orange, while the battle goes on in the others.""", """
                Press P, then F to go a frame at a time, and see that the held page is never written.""");
    }
}
