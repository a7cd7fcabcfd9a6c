package vblank.games.skirmish;

import java.util.List;
import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.UnitType;
import vblank.games.skirmish.view.Art;
import vblank.kit.Scene;
import vblank.kit.SceneStack;
import vblank.parts.Pads;

/** How to play, on three cards. */
final class HelpScene implements Scene {
    private static final int ROWS = 4;
    private static final List<String> HEADINGS = List.of("CONTROLS", "THE CHAIN OF COMMAND", "YOUR ARMY");

    private record Row(Sprite picture, String text) {}

    private final SceneStack scenes;
    private final List<Row> rows;
    private int card;

    HelpScene(Session session) {
        scenes = session.scenes;
        Art art = session.art;
        rows = List.of(
                new Row(art.get("sights"), "Click, tap or Ⓐ on the map to send your squad there."),
                new Row(
                        art.unit(Army.BLUE, UnitType.OFFICER, 0),
                        "The same on another squad selects it. So does Next."),
                new Row(art.get("hint"), "Drag or use ✚ to look around. Ⓑ goes to the panel and back."),
                new Row(art.get("pause"), "⏵ pauses. A second player joins a battle with Ⓐ."),
                new Row(art.crystal(Army.BLUE, false), "An officer can take a crystal. It gives ore, and radio."),
                new Row(art.get("letter"), "Dark ground has no radio. Orders and shots are slow."),
                new Row(
                        art.unit(Army.RED, UnitType.OFFICER, 0),
                        "Point at a red officer to hunt it. Red will hunt yours."),
                new Row(art.get("panic"), "When an officer falls, the squad runs. Buy another!"),
                new Row(
                        art.unit(Army.BLUE, UnitType.TROOPER, 0),
                        "Troopers beat tanks. Recruits join the selected squad."),
                new Row(art.unit(Army.BLUE, UnitType.TANK, 0), "Tanks beat buggies."),
                new Row(art.unit(Army.BLUE, UnitType.BUGGY, 0), "Buggies beat troopers."),
                new Row(art.unit(Army.BLUE, UnitType.HQ, 0), "Guard your HQ. Units mend there, and at your crystals."));
    }

    @Override
    public void update(Console console) {
        boolean on = Pads.confirmed(console);
        if (Pads.anyPressed(console, Button.B) || (on && card == HEADINGS.size() - 1)) scenes.pop();
        else if (on) card++;
    }

    @Override
    public void draw(Screen screen) {
        screen.clear(Palette.NAVY);
        screen.centredText(HEADINGS.get(card), 80, 3, Palette.YELLOW);
        for (int i = 0; i < ROWS; i++) {
            Row row = rows.get(ROWS * card + i);
            int y = 17 + 23 * i;
            Art.centre(screen, row.picture(), 13, y + 7);
            screen.wrappedText(row.text(), 26, y, 132, Palette.WHITE);
        }
        screen.centredText((card + 1) + " of " + HEADINGS.size() + "    Ⓐ next    Ⓑ close", 80, 110, Palette.GREY);
    }
}
