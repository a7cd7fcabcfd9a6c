package vblank.games.skirmish;

import java.util.ArrayList;
import java.util.List;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Match;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.Squad;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.view.BattleView;
import vblank.games.skirmish.view.Logo;
import vblank.games.skirmish.view.Sounds;
import vblank.games.skirmish.view.Viewport;
import vblank.kit.ReadContext;
import vblank.kit.Scene;

/** The menu, over a battle that the computer plays against itself. */
final class TitleScene implements Scene {
    private static final int MENU_TOP = 56;
    private static final int LONGEST_DEMO = 90 * 60;

    /** Left alone for this many updates, the menu steps aside for the battle. */
    private static final int PATIENCE = 15 * 60;

    private static final String[] DIFFICULTY = {"easy", "normal", "hard", "huge"};

    private final Session session;
    private final Viewport viewport = new Viewport(0, Screen.HEIGHT);
    private final BattleView field;
    private final Menu menu;

    Match demo;
    private int idleTime;

    TitleScene(Session session) {
        this.session = session;
        demo = startDemo();
        field = new BattleView(session.console, demo.terrain);
        viewport.scroll(0, Grid.ROWS * Grid.TILE_PIXELS / 2 - 48);
        List<Menu.Item> items = new ArrayList<>();
        for (Mission mission : Mission.ALL) {
            int best = session.records.best(mission);
            String note = best == Records.NONE
                    ? DIFFICULTY[items.size()]
                    : "★".repeat(session.records.stars(mission)) + " " + Records.clock(best);
            items.add(new Menu.Item(mission.name(), note, () -> session.start(mission)));
        }
        items.add(new Menu.Item("How to play", () -> session.scenes.push(new HelpScene(session))));
        menu = new Menu(session, MENU_TOP, 124, items);
    }

    @Override
    public void onTop() {
        idleTime = 0;
        session.console.audio().music(Sounds.THEME);
    }

    @Override
    public void update(Console console) {
        demo.update();
        boolean finished;
        try (ReadContext<Battle> view = demo.read()) {
            Battle battle = view.page();
            follow(battle.blue());
            finished = battle.over() || battle.tick > LONGEST_DEMO;
        }
        if (finished) demo = startDemo();
        Pointer pointer = session.pointer;
        idleTime = pointer.stirred || pointer.held || Pointer.padUsed(console.input()) ? 0 : idleTime + 1;
        menu.update();
    }

    @Override
    public void draw(Screen screen) {
        try (ReadContext<Battle> view = demo.read()) {
            field.draw(screen, view.page(), viewport, Squad.EMPTY);
        }
        screen.sprite(Logo.SPRITE, (Screen.WIDTH - Logo.SPRITE.width()) / 2, 3);
        if (idleTime >= PATIENCE) return;
        Menu.frame(screen, 16, MENU_TOP - 2, 128, menu.height() + 4);
        menu.draw(screen);
        screen.fillRect(0, 103, Screen.WIDTH, 17, Palette.BLACK);
        boolean onMission = menu.index() < Mission.ALL.size();
        screen.centredText(
                onMission ? Mission.ALL.get(menu.index()).objective().text : "The rules and the controls",
                80,
                104,
                Palette.YELLOW);
        if (session.together) screen.centredText("Two commanders!", 80, 112, Palette.GREEN);
        else screen.centredText("Z/A: start    Player 2: F/A joins", 80, 112, Palette.GREY);
        session.pointer.drawIfMouse(screen);
    }

    private Match startDemo() {
        Match match = new Match(Mission.DEMO, 0, Army.BLUE, Army.RED);
        session.console.watch("battle", match.pages);
        return match;
    }

    /** Drifts after blue's front line, keeping it in the gap between the name and the menu. */
    private void follow(Army army) {
        Unit front = army.hq();
        for (Unit unit : army.units) {
            if (unit.alive() && unit.x > front.x) front = unit;
        }
        viewport.scroll(
                drift(front.x / Grid.PIXEL - 72 - viewport.x),
                drift(front.y / Grid.PIXEL - (idleTime < PATIENCE ? 38 : 68) - viewport.y));
    }

    private static int drift(int gap) {
        return Grid.clamp(gap / 12, -1, 1);
    }
}
