package vblank.games.skirmish;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.MouseButton;
import vblank.api.Palette;

class ControlsTest {
    @Test
    void theLeftButtonAloneSelectsAndOrders() {
        try (Seat seat = Seat.in(Mission.MEADOW)) {
            seat.console
                    .mouse(10, 20)
                    .press(MouseButton.LEFT)
                    .run(2)
                    .mouse(95, 80)
                    .run(2)
                    .release(MouseButton.LEFT)
                    .run(2);
            assertEquals(5, seat.play().commander.selected.size(), "the troops, but not headquarters");
            seat.click(MouseButton.LEFT, 104, 74);
            seat.console.run(400);
            assertEquals(5, (int) seat.look(battle -> Sites.income(battle, Army.BLUE)));
        }
    }

    @Test
    void holdingZDrawsABox() {
        try (Seat seat = Seat.in(Mission.MEADOW)) {
            seat.hold(Button.UP, 14);
            seat.console.press(Button.A).run(2);
            seat.hold(Button.DOWN, 24);
            seat.hold(Button.LEFT, 24);
            seat.console.release(Button.A).run(2);
            assertEquals(5, seat.play().commander.selected.size());
        }
    }

    @Test
    void buyingWithThePadGivesNoOrder() {
        try (Seat seat = Seat.in(Mission.MEADOW)) {
            seat.choose(Tool.ALL);
            seat.choose(Tool.TANK);
            seat.console.run(60);
            assertEquals(7, seat.play().commander.selected.size(), "headquarters, five troops and the recruit");
            assertEquals(0, (int) seat.look(battle -> battle.units[1].order.issued()));
        }
    }

    @Test
    void theMinimapAndThePadBothReachTheFarCorner() {
        try (Seat seat = Seat.in(Mission.MEADOW)) {
            seat.hold(Button.RIGHT, 200);
            seat.hold(Button.DOWN, 100);
            assertEquals(
                    Space.TILES - 1,
                    Space.tileAt(
                            seat.play().commander.x(), seat.play().commander.y()));
            seat.click(MouseButton.LEFT, Minimap.LEFT + 3, Minimap.TOP);
            assertEquals(0, seat.play().commander.camera.x + seat.play().commander.camera.y);
        }
    }

    @Test
    void theMouseScrollsWhenItRestsAtAnEdgeButNotOnItsWayToThePanel() {
        try (Seat seat = Seat.in(Mission.MEADOW)) {
            Camera camera = seat.play().commander.camera;
            int y = camera.y;
            seat.console.mouse(100, 92).run(5).mouse(100, 112).run(30);
            assertEquals(y, camera.y);
            seat.console.mouse(100, 92).run(30);
            assertTrue(camera.y > y + 20);
        }
    }

    @Test
    void pauseStopsTheBattleAndItsMenuRestartsIt() {
        try (Seat seat = Seat.in(Mission.MEADOW)) {
            seat.console.run(100);
            seat.tap(Button.START);
            assertFalse(seat.playing());
            seat.console.run(500);
            seat.tap(Button.START);
            assertEquals(105, seat.look(battle -> battle.tick), 5);
            seat.click(Tool.PAUSE);
            assertInstanceOf(Dialog.class, seat.game.scenes.top());
            seat.click(MouseButton.LEFT, 80, 70);
            assertTrue(seat.look(battle -> battle.tick) < 5);
        }
    }

    @Test
    void shiftShowsThePlannersLock() {
        try (Seat seat = Seat.in(Mission.MEADOW)) {
            assertEquals(0, orangeInOverlay(seat));
            seat.tap(Button.SELECT);
            seat.console.run(60);
            assertTrue(orangeInOverlay(seat) > 300);
        }
    }

    private static int orangeInOverlay(Seat seat) {
        int count = 0;
        for (int y = 60; y < Hud.PANEL_TOP; y++) {
            for (int x = 0; x < 160; x++) count += seat.console.pixel(x, y) == Palette.ORANGE ? 1 : 0;
        }
        return count;
    }
}
