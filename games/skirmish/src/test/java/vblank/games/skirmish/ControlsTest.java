package vblank.games.skirmish;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.MouseButton;
import vblank.api.Palette;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.Sites;
import vblank.games.skirmish.rules.Squad;
import vblank.games.skirmish.view.GroundArt;
import vblank.games.skirmish.view.Minimap;
import vblank.games.skirmish.view.Viewport;

class ControlsTest {
    @Test
    void theLeftButtonAloneSelectsAndOrders() {
        try (Player player = Player.in(Mission.MEADOW)) {
            player.console
                    .mouse(10, 20)
                    .press(MouseButton.LEFT)
                    .run(2)
                    .mouse(105, 80)
                    .run(2)
                    .release(MouseButton.LEFT)
                    .run(2);
            assertEquals(6, player.commander().selection.units.size(), "the troops, but not headquarters");
            player.click(MouseButton.LEFT, 100, 74);
            player.console.run(400);
            assertEquals(6, (int) player.look(battle -> Sites.income(battle, Army.BLUE)));
        }
    }

    @Test
    void holdingZDrawsABox() {
        try (Player player = Player.in(Mission.MEADOW)) {
            player.console.press(Button.A).run(2);
            player.hold(Button.RIGHT, 20);
            player.console.release(Button.A).run(2);
            assertEquals(0, player.commander().selection.units.size(), "a box round nobody");
            player.hold(Button.UP, 16);
            player.console.press(Button.A).run(2);
            player.hold(Button.DOWN, 28);
            player.hold(Button.LEFT, 60);
            player.console.release(Button.A).run(2);
            assertEquals(6, player.commander().selection.units.size());
        }
    }

    @Test
    void buyingWithThePadGivesNoOrder() {
        try (Player player = Player.in(Mission.MEADOW)) {
            player.use(Tool.ALL);
            player.use(Tool.TANK);
            player.console.run(60);
            assertEquals(8, player.commander().selection.units.size(), "headquarters, six troops and the recruit");
            assertEquals(0, (int) player.look(battle -> battle.units[1].order.issued()));
        }
    }

    @Test
    void theViewFollowsASquadUntilThePlayerScrolls() {
        try (Player player = Player.in(Mission.MEADOW)) {
            Viewport viewport = player.commander().viewport;
            player.order(200 * Grid.PIXEL, 30 * Grid.PIXEL);
            player.console.run(500);
            int officer = player.look(battle -> battle.units[1].x / Grid.PIXEL);
            assertTrue(officer > 170);
            assertEquals(officer, viewport.x + 80, 12);
            player.hold(Button.LEFT, 120);
            player.console.run(60);
            assertEquals(0, viewport.x);
            player.use(Tool.SQUAD);
            player.console.run(90);
            assertEquals(officer, viewport.x + 80, 20);
        }
    }

    @Test
    void theSquadButtonStepsThroughTheSquadsAndRecruitsJoinTheOneInHand() {
        try (Player player = Player.in(Mission.RIVER)) {
            Selection selection = player.commander().selection;
            assertEquals(8, selection.units.size());
            player.use(Tool.SQUAD);
            player.use(Tool.TROOPER);
            assertEquals(7, selection.units.size());
            player.use(Tool.OFFICER);
            player.use(Tool.SQUAD);
            assertEquals(1, selection.units.size());
            player.use(Tool.SQUAD);
            assertEquals(8, selection.units.size());
        }
    }

    @Test
    void theGroundIsBlackUntilExploredAndThenStaysKnown() {
        try (Player player = Player.in(Mission.MEADOW)) {
            int x = Minimap.LEFT + 24;
            int y = Minimap.TOP + 13;
            assertEquals(Palette.BLACK, player.console.pixel(150, 50));
            assertEquals(Palette.BLACK, player.console.pixel(x, y));
            player.order(170 * Grid.PIXEL, 92 * Grid.PIXEL);
            player.console.run(400);
            int inSight = player.console.pixel(x, y);
            player.order(60 * Grid.PIXEL, 60 * Grid.PIXEL);
            player.console.run(500);
            assertEquals(inSight + GroundArt.FOGGED, player.console.pixel(x, y));
        }
    }

    @Test
    void theSecondPadJoinsAtAnyTimeAndCommandsOnlyItsOwn() {
        for (Mission mission : Mission.ALL) {
            try (Player first = Player.in(mission)) {
                Player second = new Player(first.game, first.console, 1);
                second.tap(Button.START);
                first.use(Tool.ALL);
                second.use(Tool.ALL);
                Squad mine = first.commander().selection.units;
                Squad yours = second.commander().selection.units;
                assertTrue(yours.size() >= 4, mission.name());
                assertEquals(first.look(battle -> battle.blue().size) + 1, mine.size() + yours.size());
                second.order(second.commander().x(), second.commander().y() + 24 * Grid.PIXEL);
                first.console.run(500);
                Squad ordered = first.look(battle -> Squad.of(battle.blue(), unit -> unit.order.issued() > 0));
                assertFalse(ordered.isEmpty(), mission.name());
                assertEquals(
                        ordered,
                        first.look(battle ->
                                Squad.of(battle.blue(), unit -> unit.order.issued() > 0 && unit.commander == 1)));
            }
        }
    }

    @Test
    void theMinimapAndThePadBothReachTheFarCorner() {
        try (Player player = Player.in(Mission.MEADOW)) {
            player.hold(Button.RIGHT, 200);
            player.hold(Button.DOWN, 100);
            assertEquals(
                    Grid.TILES - 1,
                    Grid.tileAt(player.commander().x(), player.commander().y()));
            player.click(MouseButton.LEFT, Minimap.LEFT + 3, Minimap.TOP);
            assertEquals(0, player.commander().viewport.x + player.commander().viewport.y);
        }
    }

    @Test
    void theMouseScrollsWhenItRestsAtAnEdgeButNotOnItsWayToThePanel() {
        try (Player player = Player.in(Mission.MEADOW)) {
            Viewport viewport = player.commander().viewport;
            int y = viewport.y;
            player.console.mouse(100, 92).run(5).mouse(100, 112).run(30);
            assertEquals(y, viewport.y);
            player.console.mouse(100, 92).run(30);
            assertTrue(viewport.y > y + 20);
        }
    }

    @Test
    void pauseStopsTheBattleAndItsMenuRestartsIt() {
        try (Player player = Player.in(Mission.MEADOW)) {
            player.console.run(100);
            player.tap(Button.START);
            assertFalse(player.playing());
            player.console.run(500);
            player.tap(Button.START);
            assertEquals(109, player.look(battle -> battle.tick), 5);
            player.byMouse = true;
            player.use(Tool.PAUSE);
            assertInstanceOf(Dialog.class, player.game.scenes.top());
            player.click(MouseButton.LEFT, 80, 85);
            assertTrue(player.look(battle -> battle.tick) < 5);
        }
    }

    @Test
    void shiftShowsThePlannersLock() {
        try (Player player = Player.in(Mission.MEADOW)) {
            assertEquals(0, orangeInOverlay(player));
            player.tap(Button.SELECT);
            player.console.run(60);
            assertTrue(orangeInOverlay(player) > 300);
        }
    }

    private static int orangeInOverlay(Player player) {
        int count = 0;
        for (int y = 60; y < Hud.PANEL_TOP; y++) {
            for (int x = 0; x < 160; x++) count += player.console.pixel(x, y) == Palette.ORANGE ? 1 : 0;
        }
        return count;
    }
}
