package vblank.games.skirmish;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.ChainOfCommand;
import vblank.games.skirmish.rules.Command;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Match;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.view.BattleView;
import vblank.games.skirmish.view.PageOverlay;
import vblank.games.skirmish.view.Sounds;
import vblank.kit.ReadContext;
import vblank.kit.Scene;

/** A mission being played. */
final class PlayScene implements Scene {
    /** The updates for which a headquarters burns before the result is shown. */
    private static final int FINALE = 120;

    final Match match;
    final Commander commander;
    final Toolbar toolbar = new Toolbar();

    private final Session session;
    private final Hints hints;
    private final BattleView field;
    private final Hud hud;
    private boolean showPages;
    private int sinceEnd;

    PlayScene(Session session, Mission mission) {
        this.session = session;
        match = new Match(mission, session.console().random().nextInt(), Army.RED);
        commander = new Commander(session, match::command);
        hints = new Hints(mission.equals(Mission.MEADOW));
        field = new BattleView(match.terrain, commander.camera);
        hud = new Hud(match.terrain, session.pointer(), commander, toolbar);
        int muster = match.terrain.muster(Army.BLUE);
        int ahead = mission.equals(Mission.GRAND) ? 48 : 16;
        commander.camera.centreOn(Grid.centreX(muster) + ahead * Grid.PIXEL, Grid.centreY(muster));
        session.console().watch("battle", match.pages);
        session.console().watch("orders", this::ordersInTransit);
    }

    @Override
    public void onTop() {
        commander.cancel();
        session.console().audio().music(Sounds.MARCH);
    }

    @Override
    public void update(Console console) {
        Input input = console.input();
        if (input.pressed(Button.SELECT)) togglePages();
        if (input.pressed(Button.START) && sinceEnd == 0) {
            pause();
            return;
        }
        try (ReadContext<Battle> view = match.read()) {
            if (!view.page().over()) obey(input, view.page().blue());
        }
        match.update();
        try (ReadContext<Battle> view = match.read()) {
            Battle battle = view.page();
            commander.review(battle.blue());
            hints.update(battle, !commander.selected.isEmpty());
            Sounds.report(console.audio(), battle);
            if (battle.over()) conclude(battle);
        }
    }

    @Override
    public void draw(Screen screen) {
        try (ReadContext<Battle> view = match.read()) {
            Battle battle = view.page();
            field.draw(screen, battle, commander.selected);
            boolean playing = session.scenes().top() == this && !battle.over();
            hud.draw(screen, battle, playing ? hints.line(session.pointer().byMouse) : Hints.SILENCE);
            if (playing) hints.point(screen, battle, commander.camera);
            if (showPages) PageOverlay.draw(screen, match, view, commander.camera);
            else if (playing) hud.drawKeys(screen);
            if (playing) hud.drawCursor(screen, battle);
        }
    }

    private void obey(Input input, Army army) {
        if (toolbar.update(input, session)) use(toolbar.tool(), army);
        else if (toolbar.open) commander.cancel();
        else commander.update(input, army);
    }

    private void use(Tool tool, Army army) {
        switch (tool) {
            case PAUSE -> pause();
            case PAGES -> togglePages();
            case ALL -> {
                commander.selectAll(army);
                toolbar.open = false;
            }
            case TROOPER, BUGGY, TANK, OFFICER -> match.command(new Command.Buy(Army.BLUE, tool.kind()));
        }
    }

    private void pause() {
        session.play(Sounds.TICK);
        session.scenes().push(Dialog.pause(session, match.mission));
    }

    private void togglePages() {
        session.play(Sounds.TICK);
        showPages = !showPages;
    }

    private void conclude(Battle battle) {
        if (sinceEnd++ == 0) {
            toolbar.lit = false;
            Unit fallen = battle.armies[1 - battle.winner].hq();
            commander.camera.centreOn(fallen.x, fallen.y);
            session.console().audio().stopMusic();
            session.play(Sounds.COLLAPSE);
        } else if (sinceEnd == FINALE) {
            int seconds = battle.duration / 60;
            session.scenes().push(Dialog.result(session, match.mission, battle.winner == Army.BLUE, seconds));
        }
    }

    private String ordersInTransit() {
        try (ReadContext<Battle> view = match.read()) {
            Battle battle = view.page();
            return ChainOfCommand.inTransit(battle.signals, Army.BLUE) + " of blue's on the way\n"
                    + ChainOfCommand.inTransit(battle.signals, Army.RED) + " of red's on the way";
        }
    }
}
