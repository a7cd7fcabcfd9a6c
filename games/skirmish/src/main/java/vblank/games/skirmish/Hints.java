package vblank.games.skirmish;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.News;
import vblank.games.skirmish.rules.Terrain;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.view.Art;
import vblank.games.skirmish.view.Camera;

/** Chooses the line at the top of the screen: fresh news, or else the next thing that a newcomer should try. */
final class Hints {
    record Line(String text, int colour) {}

    /** Leaves the bar to the score. */
    static final Line SILENCE = new Line("", Palette.BLACK);

    private static final int NEWS_TIME = 150;
    private static final int GOAL_TIME = 360;

    /** The most urgent first. */
    private static final Bulletin[] BULLETINS = {
        new Bulletin(News.NO_ORE, "Not enough ore: take more crystals", Palette.ORANGE),
        new Bulletin(News.ARMY_FULL, "Your army is at its limit", Palette.ORANGE),
        new Bulletin(News.LINES_BUSY, "Too many orders on the way", Palette.ORANGE),
        new Bulletin(News.ORDER_LOST, "Order lost with its officer!", Palette.ORANGE),
        new Bulletin(News.HQ_HIT, "Your HQ is under attack!", Palette.ORANGE),
        new Bulletin(News.RUNNER_SENT, "No officer near: sending a runner", Palette.WHITE),
        new Bulletin(News.OFFICER_DOWN, "Officer down!", Palette.ORANGE),
        new Bulletin(News.CRYSTAL_LOST, "A crystal is lost!", Palette.ORANGE),
        new Bulletin(News.CRYSTAL_WON, "Crystal taken: more ore", Palette.CYAN),
        new Bulletin(News.POWER_LOW, "Low power: recharge at a crystal", Palette.WHITE)
    };

    private record Bulletin(News news, Line line) {
        Bulletin(News news, String text, int colour) {
            this(news, new Line(text, colour));
        }
    }

    private enum Lesson {
        SELECT("Drag a box round your blue troops", "Hold Z + arrows: box your troops"),
        ORDER("Click by the crystal to send them", "Press Z by the crystal to send them"),
        CAPTURE("Stand by a crystal to win its ore", "Stand by a crystal to win its ore"),
        BUY("Click a unit below to buy it", "Press X, then → and Z to buy units"),
        SCROLL("Click the small map to look around", "X, then Z selects your whole army"),
        GOAL("Destroy the red HQ in the east →", "Destroy the red HQ in the east →"),
        DONE("", "");

        final String mouse;
        final String pad;

        Lesson(String mouse, String pad) {
            this.mouse = mouse;
            this.pad = pad;
        }
    }

    private Lesson lesson;
    private int lessonTime;
    private boolean bought;
    private Line news = SILENCE;
    private int newsTime;

    /** Outside the first mission it only says how to begin, and what the goal is. */
    private final boolean thorough;

    Hints(boolean thorough) {
        this.thorough = thorough;
        lesson = Lesson.SELECT;
    }

    void update(Battle battle, boolean anySelected) {
        Army army = battle.blue();
        if (newsTime > 0) newsTime--;
        for (int i = BULLETINS.length - 1; i >= 0 && army.news != 0; i--) {
            if (army.heard(BULLETINS[i].news())) {
                news = BULLETINS[i].line();
                newsTime = NEWS_TIME;
            }
        }
        bought |= army.heard(News.RECRUITED);
        if (newsTime == 0) lessonTime++;
        Lesson next = switch (lesson) {
            case SELECT -> !anySelected ? lesson : thorough ? Lesson.ORDER : Lesson.GOAL;
            case ORDER -> army.heard(News.ORDER_SENT) ? Lesson.CAPTURE : anySelected ? lesson : Lesson.SELECT;
            case CAPTURE -> army.heard(News.CRYSTAL_WON) || lessonTime > 2 * GOAL_TIME ? Lesson.BUY : lesson;
            case BUY -> bought ? Lesson.SCROLL : lesson;
            case SCROLL -> lessonTime > GOAL_TIME ? Lesson.GOAL : lesson;
            case GOAL -> lessonTime > GOAL_TIME ? Lesson.DONE : lesson;
            case DONE -> lesson;
        };
        if (next != lesson) lessonTime = 0;
        lesson = next;
    }

    Line line(boolean byMouse) {
        if (newsTime > 0) return news;
        return lesson == Lesson.DONE ? SILENCE : new Line(byMouse ? lesson.mouse : lesson.pad, Palette.YELLOW);
    }

    /** Marks what the lesson speaks of. */
    void point(Screen screen, Battle battle, Camera camera) {
        int bob = battle.tick / 10 % 2;
        if (lesson == Lesson.BUY && battle.tick / 20 % 2 == 0) {
            Tool first = Tool.TROOPER;
            screen.rect(first.x - 1, first.y - 1, Screen.WIDTH - first.x + 1, first.height + 1, Palette.YELLOW);
        }
        if (lesson != Lesson.ORDER && lesson != Lesson.CAPTURE) return;
        Terrain terrain = battle.terrain;
        Unit hq = battle.blue().hq();
        int nearest = Terrain.FIRST_CRYSTAL;
        for (int site = nearest; site < terrain.sites(); site++) {
            int distance = hq.distanceTo(terrain.siteX(site), terrain.siteY(site));
            if (distance < hq.distanceTo(terrain.siteX(nearest), terrain.siteY(nearest))) nearest = site;
        }
        camera.enter(screen);
        screen.sprite(
                Art.HINT, terrain.siteX(nearest) / Grid.PIXEL - 3, terrain.siteY(nearest) / Grid.PIXEL - 16 + bob);
        Camera.leave(screen);
    }
}
