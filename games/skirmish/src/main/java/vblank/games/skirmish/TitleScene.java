package vblank.games.skirmish;

import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Match;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.Squad;
import vblank.games.skirmish.view.Art;
import vblank.games.skirmish.view.BattleView;
import vblank.games.skirmish.view.Sounds;
import vblank.games.skirmish.view.Viewport;
import vblank.kit.ReadContext;
import vblank.kit.Scene;
import vblank.parts.Menu;

/** The menu, over a battle that the computer plays against itself. */
final class TitleScene implements Scene {
    private static final int LONGEST_DEMO = 90 * 60;
    private static final String[] DIFFICULTY = {"easy", "normal", "hard", "huge"};

    private final Session session;
    private final Viewport viewport = new Viewport(0, 0, Screen.WIDTH, Screen.HEIGHT);
    private final BattleView field;
    private final Menu menu;
    Match demo;

    TitleScene(Session session) {
        this.session = session;
        demo = startDemo();
        field = new BattleView(session.console, session.art);
        menu = new Menu(session.console).bottom(Screen.HEIGHT - 9);
        for (Mission mission : Mission.ALL) {
            int best = session.records.best(mission);
            String note = best == Records.NONE
                    ? DIFFICULTY[Mission.ALL.indexOf(mission)]
                    : "★".repeat(session.records.stars(mission)) + " " + Records.clock(best);
            menu.add(mission.name(), () -> note, () -> session.start(mission));
        }
        menu.add("How to play", () -> session.scenes.push(new HelpScene(session)));
    }

    @Override
    public void onTop() {
        session.console.audio().music(Sounds.THEME);
    }

    @Override
    public void update(Console console) {
        demo.update();
        try (ReadContext<Battle> view = demo.read()) {
            int tick = view.page().tick;
            // The view sweeps up and down the field.
            viewport.centreOn((int) ((192 - 110 * Math.cos(tick / 45.0)) * Grid.PIXEL), 117 * Grid.PIXEL);
            if (view.page().over() || tick > LONGEST_DEMO) demo = startDemo();
        }
        menu.update(console);
    }

    @Override
    public void draw(Screen screen) {
        try (ReadContext<Battle> view = demo.read()) {
            field.draw(screen, view.page(), viewport, Squad.EMPTY, session.console.blend());
        }
        Art.centre(screen, session.art.get("logo"), 80, 11);
        menu.draw(screen);
        screen.fillRect(0, Screen.HEIGHT - 9, Screen.WIDTH, 9, Palette.BLACK);
        boolean onMission = menu.selected() < Mission.ALL.size();
        String text = onMission ? Mission.ALL.get(menu.selected()).objective().text : "The rules and the controls";
        screen.centredText(text, 80, Screen.HEIGHT - 9, Palette.YELLOW);
    }

    private Match startDemo() {
        Match match = new Match(Mission.DEMO, 0, Army.BLUE, Army.RED);
        session.console.watch("battle", match.pages);
        return match;
    }
}
