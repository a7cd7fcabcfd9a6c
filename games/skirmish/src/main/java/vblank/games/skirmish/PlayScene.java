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
import vblank.kit.SceneStack;
import vblank.parts.Menu;
import vblank.parts.Pads;
import vblank.parts.Pause;

/** A mission being played. With two commanders, each has half of the screen. */
final class PlayScene implements Scene {
    /** The updates from the end of the battle to its result. */
    private static final int FINALE = 120;

    final Match match;
    final List<Commander> commanders = new ArrayList<>();

    private final Session session;
    private final Hints hints;
    private final Debrief debrief = new Debrief();
    private final BattleView field;
    private boolean showPages;
    private int sinceEnd;

    PlayScene(Session session, Mission mission) {
        this.session = session;
        match = new Match(mission, session.console.random().nextInt(), Army.RED);
        hints = new Hints(mission);
        field = new BattleView(session.console, session.art);
        seat(false);
        session.console.watch("battle", match.pages);
        session.console.watch("orders", this::ordersInTransit);
    }

    @Override
    public void onTop() {
        session.console.audio().music(Sounds.MARCH);
    }

    @Override
    public void update(Console console) {
        if (Pads.anyPressed(console, Button.SELECT)) showPages = !showPages;
        boolean pausing = false;
        try (ReadContext<Battle> view = match.read()) {
            for (Commander commander : commanders) {
                if (view.page().over()) break;
                Input input = console.input(commander.index + 1);
                Pointer pointer = commander.pointer;
                if (pointer != session.pointer) pointer.update(input);
                commander.update(input, view.page());
                pausing |= input.pressed(Button.START)
                        || (pointer.pressed && pointer.within(Hud.PAUSE_LEFT, Hud.PANEL_TOP, 16, 9));
            }
        }
        session.together |=
                console.input(2).pressed(Button.A) || console.input(2).pressed(Button.START);
        boolean reseating = session.together != (commanders.size() > 1) && sinceEnd == 0;
        if (reseating) match.command(new Command.Share(session.together));
        match.update();
        if (reseating) seat(session.together);
        try (ReadContext<Battle> view = match.read()) {
            Battle battle = view.page();
            hints.update(battle, commanders.get(0));
            debrief.update(battle);
            Sounds.report(console.audio(), battle);
            if (battle.over()) conclude(battle);
            else if (pausing) pause();
        }
    }

    @Override
    public void draw(Screen screen) {
        try (ReadContext<Battle> view = match.read()) {
            Battle battle = view.page();
            double blend = session.scenes.top() == this ? session.console.blend() : 1;
            List<Viewport> viewports = new ArrayList<>();
            for (Commander commander : commanders) {
                field.draw(screen, battle, commander.viewport, commander.selection.units, blend);
                viewports.add(commander.viewport);
            }
            Hud.draw(screen, session.art, battle, commanders);
            Minimap.draw(screen, battle, field.ground, viewports);
            if (session.scenes.top() != this || battle.over()) return;
            for (Commander commander : commanders) Hud.drawCursor(screen, session.art, battle, commander);
            for (Commander commander : commanders) Hud.drawReport(screen, battle, commander);
            if (showPages) PageOverlay.draw(screen, match, view, viewports.get(0));
            else hints.draw(screen, session.art, battle, commanders.get(0));
        }
    }

    private void seat(boolean two) {
        commanders.clear();
        commanders.add(new Commander(match, 0, two, session.pointer, session::play));
        if (two) commanders.add(new Commander(match, 1, true, new Pointer(), session::play));
    }

    private void pause() {
        Console console = session.console;
        SceneStack scenes = session.scenes;
        console.audio().stopMusic();
        Menu menu = Pause.menu(console, scenes, session::quit).bottom(Screen.HEIGHT);
        Mission mission = match.mission;
        menu.text("★ " + mission.objective().text + "\n★ " + Debrief.speedStar(mission) + "\n★ "
                + Debrief.careStar(mission));
        menu.add("Start again", () -> Pause.askFirst(console, scenes, "Start again?", () -> session.start(mission)));
        menu.add("How to play", () -> scenes.push(new HelpScene(session)));
        if (session.together) {
            menu.add("Player 2 leaves", () -> {
                session.together = false;
                scenes.pop();
            });
        }
        scenes.push(menu);
    }

    private void conclude(Battle battle) {
        if (sinceEnd++ == 0) {
            Unit hq = battle.armies[1 - battle.winner].hq();
            Unit decider = hq.alive() && match.mission.objective() == Objective.RESCUE ? battle.general() : hq;
            for (Commander commander : commanders) {
                commander.tool = null;
                if (decider != hq || !hq.alive()) commander.viewport.centreOn(decider.x, decider.y);
            }
            session.console.audio().stopMusic();
            session.play(decider.alive() ? Sounds.CHEER : Sounds.COLLAPSE);
        } else if (sinceEnd == FINALE) {
            session.scenes.push(debrief.result(session, battle).bottom(Screen.HEIGHT));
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
