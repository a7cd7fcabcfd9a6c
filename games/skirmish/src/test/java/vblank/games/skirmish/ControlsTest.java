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
import vblank.games.skirmish.view.Camera;
import vblank.games.skirmish.view.Minimap;

class ControlsTest {
    @Test
    void theLeftButtonAloneSelectsAndOrders() {
        try (Player player = Player.in(Mission.MEADOW)) {
            player.console
                    .mouse(10, 20)
                    .press(MouseButton.LEFT)
                    .run(2)
                    .mouse(95, 80)
                    .run(2)
                    .release(MouseButton.LEFT)
                    .run(2);
            assertEquals(5, player.play().commander.selected.size(), "the troops, but not headquarters");
            player.click(MouseButton.LEFT, 104, 74);
            player.console.run(400);
            assertEquals(5, (int) player.look(battle -> Sites.income(battle, Army.BLUE)));
        }
    }

    @Test
    void holdingZDrawsABox() {
        try (Player player = Player.in(Mission.MEADOW)) {
            player.hold(Button.UP, 14);
            player.console.press(Button.A).run(2);
            player.hold(Button.DOWN, 24);
            player.hold(Button.LEFT, 24);
            player.console.release(Button.A).run(2);
            assertEquals(5, player.play().commander.selected.size());
        }
    }

    @Test
    void buyingWithThePadGivesNoOrder() {
        try (Player player = Player.in(Mission.MEADOW)) {
            player.choose(Tool.ALL);
            player.choose(Tool.TANK);
            player.console.run(60);
            assertEquals(7, player.play().commander.selected.size(), "headquarters, five troops and the recruit");
            assertEquals(0, (int) player.look(battle -> battle.units[1].order.issued()));
        }
    }

    @Test
    void theMinimapAndThePadBothReachTheFarCorner() {
        try (Player player = Player.in(Mission.MEADOW)) {
            player.hold(Button.RIGHT, 200);
            player.hold(Button.DOWN, 100);
            assertEquals(
                    Grid.TILES - 1,
                    Grid.tileAt(
                            player.play().commander.x(), player.play().commander.y()));
            player.click(MouseButton.LEFT, Minimap.LEFT + 3, Minimap.TOP);
            assertEquals(0, player.play().commander.camera.x + player.play().commander.camera.y);
        }
    }

    @Test
    void theMouseScrollsWhenItRestsAtAnEdgeButNotOnItsWayToThePanel() {
        try (Player player = Player.in(Mission.MEADOW)) {
            Camera camera = player.play().commander.camera;
            int y = camera.y;
            player.console.mouse(100, 92).run(5).mouse(100, 112).run(30);
            assertEquals(y, camera.y);
            player.console.mouse(100, 92).run(30);
            assertTrue(camera.y > y + 20);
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
            assertEquals(105, player.look(battle -> battle.tick), 5);
            player.click(Tool.PAUSE);
            assertInstanceOf(Dialog.class, player.game.scenes.top());
            player.click(MouseButton.LEFT, 80, 70);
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
