package vblank.games.skirmish;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.News;
import vblank.games.skirmish.rules.Sites;
import vblank.games.skirmish.rules.Terrain;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.view.Art;
import vblank.games.skirmish.view.Viewport;

/** Chooses the line at the top of the screen: fresh news, or else the next thing that a newcomer should try. */
final class Hints {
    record Line(String text, int colour) {}

    /** Leaves the bar to the score. */
    static final Line SILENCE = new Line("", Palette.BLACK);

    private static final Line ROUT = new Line("Their officer is down: they run!", Palette.CYAN);
    private static final Line SURGE = new Line("Red is growing richer: hurry!", Palette.ORANGE);
    private static final int NEWS_TIME = 150;
    private static final int GOAL_TIME = 360;

    /** The most urgent first. */
    private static final Bulletin[] BULLETINS = {
        new Bulletin(News.NO_ORE, "Not enough ore: take more crystals", Palette.ORANGE),
        new Bulletin(News.ARMY_FULL, "Your army is at its limit", Palette.ORANGE),
        new Bulletin(News.LINES_BUSY, "Too many orders on the way", Palette.ORANGE),
        new Bulletin(News.ORDER_LOST, "An order was lost on its way!", Palette.ORANGE),
        new Bulletin(News.HQ_HIT, "Your HQ is under attack!", Palette.ORANGE),
        new Bulletin(News.OFFICER_DOWN, "Officer down! Buy another", Palette.ORANGE),
        new Bulletin(News.NO_OFFICER, "No officer near: sending a runner", Palette.WHITE),
        new Bulletin(News.NO_RADIO, "Out of radio range: sending a runner", Palette.WHITE),
        new Bulletin(News.OFFICER_HIT, "Your officer is under fire!", Palette.ORANGE),
        new Bulletin(News.CRYSTAL_LOST, "A crystal is lost!", Palette.ORANGE),
        new Bulletin(News.CRYSTAL_WON, "Crystal taken: more ore and radio", Palette.CYAN),
        new Bulletin(News.POWER_LOW, "Low power: recharge at a crystal", Palette.WHITE)
    };

    private record Bulletin(News news, Line line) {
        Bulletin(News news, String text, int colour) {
            this(news, new Line(text, colour));
        }
    }

    private enum Lesson {
        ORDER("Click by the crystal to send troops", "Z/A by the crystal sends your squad"),
        CAPTURE("Your officer takes the crystal", "Your officer takes the crystal"),
        BUY("Click a unit below to add it", "X/B opens the panel: buy a unit"),
        SQUAD("The flag button follows your squad", "X/B, then Z/A: go to your squad"),
        GOAL("", ""),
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

    private boolean officerInSight;
    private boolean hunted;
    private final String goal;

    /** Outside the first mission it only says what the goal is, and how to hunt. */
    Hints(Mission mission) {
        goal = mission.objective().text;
        lesson = mission.equals(Mission.MEADOW) ? Lesson.ORDER : Lesson.GOAL;
    }

    void update(Battle battle, Commander commander) {
        Army army = battle.blue();
        if (newsTime > 0) newsTime--;
        for (Bulletin bulletin : BULLETINS) {
            // Fresh news gives way only to what is more urgent. A great battle has too much to tell.
            if (army.news == 0 || army.reserves > 0) break;
            if (army.heard(bulletin.news())) say(bulletin.line());
            if (newsTime > 0 && news.equals(bulletin.line())) break;
        }
        if (army.reserves == 0 && battle.red().heard(News.OFFICER_DOWN)) say(ROUT);
        if (battle.tick == Sites.SURGE) say(SURGE);
        hunted |= army.units[commander.selection.head].order.quarry() != Unit.NOBODY;
        officerInSight = false;
        for (Unit officer : battle.red().officers) {
            officerInSight |=
                    army.sees(officer) && commander.viewport.shows(officer.x / Grid.PIXEL, officer.y / Grid.PIXEL, 0);
        }
        bought |= army.heard(News.RECRUITED);
        if (newsTime == 0) lessonTime++;
        Lesson next = switch (lesson) {
            case ORDER -> army.heard(News.ORDER_SENT) ? Lesson.CAPTURE : lesson;
            case CAPTURE -> army.heard(News.CRYSTAL_WON) || lessonTime > 2 * GOAL_TIME ? Lesson.BUY : lesson;
            case BUY -> bought ? Lesson.SQUAD : lesson;
            case SQUAD -> lessonTime > GOAL_TIME ? Lesson.GOAL : lesson;
            case GOAL -> lessonTime > GOAL_TIME ? Lesson.DONE : lesson;
            case DONE -> lesson;
        };
        if (next != lesson) lessonTime = 0;
        lesson = next;
    }

    private void say(Line line) {
        news = line;
        newsTime = NEWS_TIME;
    }

    Line line(int tick, boolean byMouse) {
        if (newsTime > 0) return news;
        if (lesson == Lesson.GOAL) return new Line(goal, Palette.YELLOW);
        // This one takes turns with the score.
        if (officerInSight && !hunted && tick / NEWS_TIME % 3 > 0)
            return new Line(
                    byMouse ? "Click the crowned officer to hunt it" : "Z/A on the crowned officer: hunt it",
                    Palette.YELLOW);
        return lesson == Lesson.DONE ? SILENCE : new Line(byMouse ? lesson.mouse : lesson.pad, Palette.YELLOW);
    }

    /** Marks what the lesson speaks of. */
    void point(Screen screen, Battle battle, Viewport viewport) {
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
        viewport.enter(screen);
        screen.sprite(
                Art.HINT, terrain.siteX(nearest) / Grid.PIXEL - 3, terrain.siteY(nearest) / Grid.PIXEL - 16 + bob);
        Viewport.leave(screen);
    }
}
