package vblank.games.skirmish;

import static vblank.games.skirmish.rules.Grid.PIXEL;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.News;
import vblank.games.skirmish.rules.Objective;
import vblank.games.skirmish.rules.Sites;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.view.Art;
import vblank.games.skirmish.view.Viewport;

/** The line over the panel: fresh news, or else the next thing that a newcomer should try. */
final class Hints {
    private static final int NEWS_TIME = 150;
    private static final int LESSON_TIME = 6 * 60;

    private record Bulletin(News news, String text) {}

    /** The most urgent first. */
    private static final List<Bulletin> BULLETINS = List.of(
            new Bulletin(News.NO_ORE, "Not enough ore: take more crystals"),
            new Bulletin(News.ARMY_FULL, "Your army is at its limit"),
            new Bulletin(News.LINES_BUSY, "Too many orders on the way"),
            new Bulletin(News.OFFICER_DOWN, "One of your officers is down!"),
            new Bulletin(News.HQ_HIT, "Your HQ is under attack!"),
            new Bulletin(News.ORDER_LOST, "An order was lost on its way!"),
            new Bulletin(News.OFFICER_HIT, "An officer of yours is under fire!"),
            new Bulletin(News.CRYSTAL_LOST, "A crystal is lost, and its radio!"),
            new Bulletin(News.CRYSTAL_WON, "Crystal taken: more ore and radio"));

    /** It is shown until this news comes, or for a while if there is none. A dollar stands for "Pick" or the A button. */
    private record Lesson(String text, @Nullable News until) {}

    private static final Lesson MARCH = new Lesson("$ a crystal to march there", News.ORDER_SENT);

    private final List<Lesson> lessons = new ArrayList<>();
    private int lessonTime;
    private String news = "";
    private int newsTime;
    private boolean hunted;
    private @Nullable Tool tool;
    private int tipTime;

    Hints(Mission mission) {
        if (mission.equals(Mission.MEADOW)) {
            lessons.add(MARCH);
            lessons.add(new Lesson("Buy a unit in the panel below", News.RECRUITED));
            lessons.add(new Lesson("Dark ground has no radio", null));
            lessons.add(new Lesson("Take crystals to light it up", null));
        }
        lessons.add(new Lesson(mission.objective().text, null));
    }

    void update(Battle battle, Commander commander) {
        Army army = battle.blue();
        if (newsTime > 0) newsTime--;
        for (Bulletin bulletin : BULLETINS) {
            if (army.heard(bulletin.news())) say(bulletin.text());
            // Fresh news gives way only to what is more urgent.
            if (army.news == 0 || (newsTime > 0 && news.equals(bulletin.text()))) break;
        }
        if (battle.red().heard(News.OFFICER_DOWN)) say("A red officer is down: they run!");
        if (battle.tick == Sites.SURGE - 30 * 60)
            say(
                    battle.mission.objective() == Objective.HUNT
                            ? "30 seconds left!"
                            : "Red will soon grow richer: hurry!");
        hunted |= army.units[commander.selection.head].order.quarry() != Unit.NOBODY;
        // A finger leaves the pointer on the button, so a tip does not stay.
        tipTime = commander.tool != tool ? NEWS_TIME : tipTime - 1;
        tool = commander.tool;
        if (lessons.isEmpty()) return;
        News until = lessons.get(0).until();
        if (newsTime == 0) lessonTime++;
        if (lessonTime > (until == null ? 1 : 4) * LESSON_TIME || (until != null && army.heard(until))) {
            lessons.remove(0);
            lessonTime = 0;
        }
    }

    private void say(String text) {
        news = text;
        newsTime = NEWS_TIME;
    }

    void draw(Screen screen, Art art, Battle battle, Commander commander) {
        Viewport view = commander.viewport;
        String text = lessons.isEmpty() ? "" : lessons.get(0).text();
        for (Unit officer : battle.red().officers) {
            if (!hunted && view.shows(officer.x / PIXEL, officer.y / PIXEL, 0))
                text = "$ a red banner to hunt its officer";
        }
        if (tool != null && tipTime > 0) text = tool.tip;
        text = newsTime > 0 ? news : text.replace("$", commander.pointer.byMouse ? "Pick" : "Ⓐ on");
        int left = (Screen.WIDTH - screen.textWidth(text)) / 2 - 2;
        if (!text.isEmpty())
            Hud.label(screen, text, left, Hud.PANEL_TOP - 9, newsTime > 0 ? Palette.ORANGE : Palette.YELLOW);
        if (lessons.isEmpty() || !lessons.get(0).equals(MARCH)) return;
        view.enter(screen);
        int last = battle.terrain.sites() - 2;
        int bob = battle.tick / 10 % 2;
        screen.sprite(
                art.get("hint"), battle.terrain.siteX(last) / PIXEL - 3, battle.terrain.siteY(last) / PIXEL - 16 + bob);
        Viewport.leave(screen);
    }
}
