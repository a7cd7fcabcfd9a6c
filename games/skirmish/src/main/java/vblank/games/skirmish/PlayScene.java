package vblank.games.skirmish;

import java.util.ArrayList;
import java.util.List;
import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.ChainOfCommand;
import vblank.games.skirmish.rules.Command;
import vblank.games.skirmish.rules.Match;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.Objective;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.view.BattleView;
import vblank.games.skirmish.view.Minimap;
import vblank.games.skirmish.view.PageOverlay;
import vblank.games.skirmish.view.Sounds;
import vblank.games.skirmish.view.Viewport;
import vblank.kit.ReadContext;
import vblank.kit.Scene;

/** A mission being played. With two commanders, each has half of the screen. */
final class PlayScene implements Scene {
    /** The updates from the end of the battle to its result. */
    private static final int FINALE = 120;

    final Match match;
    final List<Commander> commanders = new ArrayList<>();

    private final Session session;
    private final Hints hints;
    private final BattleView field;
    private boolean showPages;
    private int sinceEnd;

    PlayScene(Session session, Mission mission) {
        this.session = session;
        match = new Match(mission, session.console.random().nextInt(), Army.RED);
        hints = new Hints(mission);
        field = new BattleView(session.console, match.terrain);
        commanders.add(new Commander(session, match, 0));
        try (ReadContext<Battle> view = match.read()) {
            commanders.get(0).begin(view.page().blue());
        }
        session.console.watch("battle", match.pages);
        session.console.watch("orders", this::ordersInTransit);
    }

    @Override
    public void onTop() {
        commanders.forEach(Commander::cancel);
        session.console.audio().music(Sounds.MARCH);
    }

    @Override
    public void update(Console console) {
        if (session.pressed(Button.SELECT)) togglePages();
        if (session.pressed(Button.START) && sinceEnd == 0) {
            pause();
            return;
        }
        boolean joining = session.together && commanders.size() == 1 && sinceEnd == 0;
        if (joining) match.command(new Command.ShareArmy());
        try (ReadContext<Battle> view = match.read()) {
            for (Commander commander : commanders) {
                if (!view.page().over()) obey(commander, view.page());
            }
        }
        match.update();
        try (ReadContext<Battle> view = match.read()) {
            Battle battle = view.page();
            if (joining) split(battle.blue());
            for (Commander commander : commanders) commander.review(battle.blue());
            hints.update(battle, commanders.get(0));
            Sounds.report(console.audio(), battle);
            if (battle.over()) conclude(battle);
        }
    }

    @Override
    public void draw(Screen screen) {
        try (ReadContext<Battle> view = match.read()) {
            Battle battle = view.page();
            boolean playing = session.scenes.top() == this && !battle.over();
            List<Viewport> viewports = new ArrayList<>();
            for (Commander commander : commanders) {
                field.draw(screen, battle, commander.viewport, commander.selection.units);
                viewports.add(commander.viewport);
            }
            Hud.draw(
                    screen,
                    battle,
                    commanders,
                    playing ? hints.line(battle.tick, session.pointer.byMouse) : Hints.SILENCE);
            Minimap.draw(screen, battle, field.ground, viewports);
            if (playing) hints.point(screen, battle, viewports.get(0));
            if (showPages) PageOverlay.draw(screen, match, view, viewports.get(0));
            for (Commander commander : commanders) {
                if (playing && !showPages) Hud.drawCorners(screen, battle, commander);
                if (playing) Hud.drawCursor(screen, battle, commander);
            }
        }
    }

    private void split(Army army) {
        commanders.add(new Commander(session, match, 1));
        for (Commander commander : commanders) {
            commander.viewport.split(commander.index);
            commander.begin(army);
            commander.following = true;
        }
    }

    private void obey(Commander commander, Battle battle) {
        Input input = session.input(commander.index);
        if (commander.pointer != session.pointer) commander.pointer.update(input);
        Toolbar toolbar = commander.toolbar;
        if (toolbar.update(input, commander.pointer, session)) use(toolbar.tool(), commander, battle.blue());
        else if (toolbar.open) commander.cancel();
        else commander.update(input, battle);
    }

    private void use(Tool tool, Commander commander, Army army) {
        switch (tool) {
            case PAUSE -> pause();
            case PAGES -> togglePages();
            case ALL, SQUAD -> commander.call(army, tool == Tool.ALL);
            case TROOPER, BUGGY, TANK, OFFICER -> commander.buy(army, tool.kind());
        }
    }

    private void pause() {
        session.play(Sounds.TICK);
        session.scenes.push(Dialog.pause(session, match.mission));
    }

    private void togglePages() {
        session.play(Sounds.TICK);
        showPages = !showPages;
    }

    private void conclude(Battle battle) {
        if (sinceEnd++ == 0) {
            Unit hq = battle.armies[1 - battle.winner].hq();
            Unit decider = hq.alive() && match.mission.objective() == Objective.RESCUE ? battle.general() : hq;
            for (Commander commander : commanders) {
                commander.toolbar.lit = false;
                commander.following = false;
                if (decider != hq || !hq.alive()) commander.viewport.centreOn(decider.x, decider.y);
            }
            session.console.audio().stopMusic();
            session.play(decider.alive() ? Sounds.CHEER : Sounds.COLLAPSE);
        } else if (sinceEnd == FINALE) {
            session.scenes.push(Dialog.result(session, battle));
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
