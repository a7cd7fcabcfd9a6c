package vblank.games.skirmish;

import java.util.ArrayList;
import java.util.List;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.view.Sounds;
import vblank.kit.Scene;

/** A box over the frozen battle: the pause menu, or the result. */
final class Dialog implements Scene {
    private static final int TOP = 15;
    private static final int MENU_TOP = TOP + 33;

    private final Session session;
    private final String heading;
    private final int colour;
    private final String detail;
    private final Menu menu;

    private Dialog(Session session, String heading, int colour, String detail, List<Menu.Item> items) {
        this.session = session;
        this.heading = heading;
        this.colour = colour;
        this.detail = detail;
        this.menu = new Menu(session, MENU_TOP, 104, items);
    }

    static Dialog pause(Session session, Mission mission) {
        session.console().audio().stopMusic();
        List<Menu.Item> items = List.of(
                new Menu.Item("Carry on", () -> session.scenes().pop()),
                new Menu.Item("How to play", () -> session.scenes().push(new HelpScene(session))),
                new Menu.Item("Start again", () -> session.start(mission)),
                new Menu.Item("Title screen", session::quit));
        return new Dialog(session, "PAUSED", Palette.WHITE, mission.name(), items);
    }

    static Dialog result(Session session, Mission mission, boolean won, int seconds) {
        session.console().audio().music(won ? Sounds.VICTORY : Sounds.DEFEAT);
        List<Menu.Item> items = new ArrayList<>();
        int following = Mission.ALL.indexOf(mission) + 1;
        if (won && following < Mission.ALL.size()) {
            items.add(new Menu.Item("Next battle", () -> session.start(Mission.ALL.get(following))));
        }
        items.add(new Menu.Item(won ? "Play again" : "Try again", () -> session.start(mission)));
        items.add(new Menu.Item("Title screen", session::quit));
        if (!won) return new Dialog(session, "DEFEAT", Palette.RED, "Your HQ fell at " + Records.clock(seconds), items);

        Records records = session.records();
        String best =
                records.offer(mission, seconds) ? " ★ a new best!" : ", best " + Records.clock(records.best(mission));
        return new Dialog(session, "VICTORY", Palette.YELLOW, Records.clock(seconds) + best, items);
    }

    @Override
    public void update(Console console) {
        menu.update(console.input());
    }

    @Override
    public void draw(Screen screen) {
        Menu.frame(screen, 24, TOP, 112, MENU_TOP - TOP + menu.height() + 4);
        screen.centredText(heading, 81, TOP + 4, Palette.BLACK, 2);
        screen.centredText(heading, 80, TOP + 3, colour, 2);
        screen.centredText(detail, 80, TOP + 21, Palette.CYAN);
        menu.draw(screen);
        session.pointer().drawIfMouse(screen);
    }

    @Override
    public boolean isOverlay() {
        return true;
    }
}
