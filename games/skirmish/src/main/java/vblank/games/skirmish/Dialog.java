package vblank.games.skirmish;

import java.util.ArrayList;
import java.util.List;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.Objective;
import vblank.games.skirmish.rules.Sites;
import vblank.games.skirmish.view.Sounds;
import vblank.kit.Scene;

/** A box over the frozen battle: the pause menu, or the result. Both list what earns each star. */
final class Dialog implements Scene {
    private static final int TOP = 11;
    private static final int MENU_TOP = TOP + 52;

    private final Session session;
    private final Hints.Line heading;
    private final List<Hints.Line> lines;
    private final Menu menu;

    private Dialog(Session session, Hints.Line heading, List<Hints.Line> lines, List<Menu.Item> items) {
        this.session = session;
        this.heading = heading;
        this.lines = lines;
        this.menu = new Menu(session, MENU_TOP, 104, items);
    }

    static Dialog pause(Session session, Mission mission) {
        session.console.audio().stopMusic();
        List<Menu.Item> items = List.of(
                new Menu.Item("Carry on", session.scenes::pop),
                new Menu.Item("How to play", () -> session.scenes.push(new HelpScene(session))),
                new Menu.Item("Start again", () -> session.start(mission)),
                new Menu.Item("Title screen", session::quit));
        return new Dialog(session, new Hints.Line("PAUSED", Palette.WHITE), stars(mission, true, true), items);
    }

    static Dialog result(Session session, Battle battle) {
        Mission mission = battle.mission;
        boolean won = battle.winner == Army.BLUE;
        session.console.audio().music(won ? Sounds.VICTORY : Sounds.DEFEAT);
        List<Menu.Item> items = new ArrayList<>();
        int following = Mission.ALL.indexOf(mission) + 1;
        if (won && following < Mission.ALL.size()) {
            items.add(new Menu.Item("Next battle", () -> session.start(Mission.ALL.get(following))));
        }
        if (!won) items.add(new Menu.Item("Try again", () -> session.start(mission)));
        else {
            int seconds = battle.duration / 60;
            int stars = 1 + (battle.quick() ? 1 : 0) + (battle.careful() ? 1 : 0);
            String best = session.records.offer(mission, seconds, stars)
                    ? "new best!"
                    : "best " + Records.clock(session.records.best(mission));
            items.add(new Menu.Item("Play again", best, () -> session.start(mission)));
        }
        items.add(new Menu.Item("Title screen", session::quit));
        if (won)
            return new Dialog(
                    session,
                    new Hints.Line("VICTORY", Palette.YELLOW),
                    stars(mission, battle.quick(), battle.careful()),
                    items);
        List<Hints.Line> lines = List.of(
                new Hints.Line(cause(battle), Palette.CYAN),
                Hints.SILENCE,
                new Hints.Line(advice(battle), Palette.WHITE));
        return new Dialog(session, new Hints.Line("DEFEAT", Palette.RED), lines, items);
    }

    @Override
    public void update(Console console) {
        menu.update();
    }

    @Override
    public void draw(Screen screen) {
        Menu.frame(screen, 2, TOP, 156, MENU_TOP - TOP + menu.height() + 4);
        screen.centredText(heading.text(), 81, TOP + 4, Palette.BLACK, 2);
        screen.centredText(heading.text(), 80, TOP + 3, heading.colour(), 2);
        for (int i = 0; i < lines.size(); i++)
            screen.centredText(
                    lines.get(i).text(), 80, TOP + 21 + 9 * i, lines.get(i).colour());
        menu.draw(screen);
        session.pointer.drawIfMouse(screen);
    }

    @Override
    public boolean isOverlay() {
        return true;
    }

    private static List<Hints.Line> stars(Mission mission, boolean quick, boolean careful) {
        int officers = mission.par().officers();
        return List.of(
                star(mission.objective().text, true),
                star("Win within " + Records.clock(mission.par().seconds()), quick),
                star(officers == 0 ? "Lose no officer" : "Lose " + officers + " officers at most", careful));
    }

    private static Hints.Line star(String text, boolean lit) {
        return new Hints.Line("★ " + text, lit ? Palette.YELLOW : Palette.SLATE);
    }

    private static String cause(Battle battle) {
        return switch (battle.blue().hq().alive() ? battle.mission.objective() : Objective.DESTROY) {
            case DESTROY -> "Your HQ fell";
            case HOLD -> "Red held the crystals";
            case RESCUE -> "The general fell";
            case HUNT -> "You lost too many officers";
        };
    }

    private static String advice(Battle battle) {
        if (battle.red().officersLost <= battle.blue().officersLost) return "Hunt their officers first";
        return battle.duration > Sites.SURGE ? "Red grows richer: strike sooner" : "Crystals bring ore and radio";
    }
}
