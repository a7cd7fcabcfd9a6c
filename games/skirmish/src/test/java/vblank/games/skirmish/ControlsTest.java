package vblank.games.skirmish;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.MouseButton;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.Sites;
import vblank.games.skirmish.rules.Squad;
import vblank.games.skirmish.view.Art;
import vblank.games.skirmish.view.Minimap;
import vblank.games.skirmish.view.Viewport;

class ControlsTest {
    @Test
    void aSwipeScrollsAndKeepsTheSelectionAndATapOrders() {
        try (ConsolePlayer player = ConsolePlayer.in(Mission.MEADOW)) {
            Viewport view = player.commander().viewport;
            int x = view.x;
            player.console
                    .mouse(140, 30)
                    .press(MouseButton.LEFT)
                    .run(2)
                    .mouse(90, 30)
                    .run(2);
            player.console.release(MouseButton.LEFT).run(60);
            assertEquals(x + 50, view.x);
            assertEquals(6, player.commander().selection.units.size());
            assertEquals(0, (int) player.look(battle -> battle.units[1].order.issued()));

            player.click(MouseButton.LEFT, 108 - view.x, 116 - view.y + view.top);
            player.run(400);
            assertEquals(1, (int) player.look(battle -> Sites.crystals(battle, Army.BLUE)));
        }
    }

    @Test
    void aPointerLeftAtTheEdgeScrollsNothing() {
        try (ConsolePlayer player = ConsolePlayer.in(Mission.MEADOW)) {
            int x = player.commander().viewport.x;
            player.console.mouse(159, 50).run(60);
            assertEquals(x, player.commander().viewport.x);
        }
    }

    @Test
    void aWarningLeavesTheScoreAndTheClockAlone() {
        try (ConsolePlayer quiet = ConsolePlayer.in(Mission.MEADOW);
                ConsolePlayer warned = ConsolePlayer.in(Mission.MEADOW)) {
            warned.use(Tool.TANK);
            warned.use(Tool.TANK);
            quiet.run(warned.look(battle -> battle.tick) - quiet.look(battle -> battle.tick));
            assertEquals(rows(quiet, 0, Hud.BAR_HEIGHT), rows(warned, 0, Hud.BAR_HEIGHT));
            assertTrue(rows(warned, Hud.PANEL_TOP - 9, Hud.PANEL_TOP).contains(Palette.ORANGE));
        }
    }

    private static List<Integer> rows(ConsolePlayer player, int from, int to) {
        return IntStream.range(160 * from, 160 * to)
                .mapToObj(i -> player.console.pixel(i % 160, i / 160))
                .toList();
    }

    @Test
    void buyingWithThePadGivesNoOrder() {
        try (ConsolePlayer player = ConsolePlayer.in(Mission.MEADOW)) {
            player.use(Tool.ALL);
            player.use(Tool.TANK);
            player.console.run(60);
            assertEquals(8, player.commander().selection.units.size(), "headquarters, six troops and the recruit");
            assertEquals(0, (int) player.look(battle -> battle.units[1].order.issued()));
        }
    }

    @Test
    void theViewFollowsASquadUntilThePlayerScrolls() {
        try (ConsolePlayer player = ConsolePlayer.in(Mission.MEADOW)) {
            Viewport viewport = player.commander().viewport;
            player.order(200 * Grid.PIXEL, 30 * Grid.PIXEL);
            player.console.run(500);
            int officer = player.look(battle -> battle.units[1].x / Grid.PIXEL);
            assertTrue(officer > 170);
            assertEquals(officer, viewport.x + 80, 12);
            player.hold(Button.LEFT, 120);
            player.console.run(60);
            assertEquals(0, viewport.x);
            player.use(Tool.NEXT);
            player.console.run(90);
            assertEquals(officer, viewport.x + 80, 20);
        }
    }

    @Test
    void theSquadButtonStepsThroughTheSquadsAndRecruitsJoinTheOneInHand() {
        try (ConsolePlayer player = ConsolePlayer.in(Mission.RIVER)) {
            Selection selection = player.commander().selection;
            assertEquals(7, selection.units.size());
            player.use(Tool.NEXT);
            player.use(Tool.TROOPER);
            assertEquals(8, selection.units.size());
            player.use(Tool.OFFICER);
            player.use(Tool.NEXT);
            assertEquals(1, selection.units.size());
            player.use(Tool.NEXT);
            assertEquals(7, selection.units.size());
        }
    }

    @Test
    void theGroundBeyondTheRadioIsDarkButNeverBlackUntilACrystalLightsIt() {
        try (ConsolePlayer player = ConsolePlayer.in(Mission.MEADOW)) {
            int dark = player.console.pixel(Minimap.LEFT + 25, Minimap.TOP + 14);
            player.order(108 * Grid.PIXEL, 116 * Grid.PIXEL);
            player.run(400);
            assertEquals(dark - Art.DARK, player.console.pixel(Minimap.LEFT + 25, Minimap.TOP + 14));

            player.hold(Button.RIGHT, 200);
            assertTrue(Collections.frequency(rows(player, 30, 80), Palette.BLACK) < 160 * 50 / 5);
        }
    }

    @Test
    void theSecondPlayerCanLeaveAndTheFirstGetsTheArmyBack() {
        try (ConsolePlayer first = ConsolePlayer.in(Mission.RIVER)) {
            ConsolePlayer second = new ConsolePlayer(first.game, first.console, 1);
            second.tap(Button.A);
            second.tap(Button.START);
            second.choose(4);
            first.use(Tool.ALL);
            assertEquals(Screen.WIDTH, first.commander().viewport.width);
            assertEquals(15, first.commander().selection.units.size());
        }
    }

    @Test
    void theSecondPadJoinsAtAnyTimeAndCommandsOnlyItsOwn() {
        for (Mission mission : Mission.ALL) {
            try (ConsolePlayer first = ConsolePlayer.in(mission)) {
                ConsolePlayer second = new ConsolePlayer(first.game, first.console, 1);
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
        try (ConsolePlayer player = ConsolePlayer.in(Mission.MEADOW)) {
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
    void pauseStopsTheBattleAndItsMenuRestartsIt() {
        try (ConsolePlayer player = ConsolePlayer.in(Mission.MEADOW)) {
            player.console.run(100);
            player.tap(Button.START);
            assertFalse(player.playing());
            player.console.run(500);
            player.tap(Button.START);
            assertEquals(109, player.look(battle -> battle.tick), 5);
            player.click(MouseButton.LEFT, Hud.PAUSE_LEFT + 8, Hud.PANEL_TOP + 4);
            player.choose(2);
            assertFalse(player.playing(), "it asks first");
            player.choose(1);
            assertTrue(player.look(battle -> battle.tick) < 9);

            player.tap(Button.START);
            player.choose(1);
            assertFalse(player.game.scenes.top() instanceof TitleScene, "giving up asks first");
            player.choose(1);
            assertInstanceOf(TitleScene.class, player.game.scenes.top());
        }
    }

    @Test
    void shiftShowsThePlannersLock() {
        try (ConsolePlayer player = ConsolePlayer.in(Mission.MEADOW)) {
            assertEquals(0, orangeInOverlay(player));
            player.tap(Button.SELECT);
            player.console.run(60);
            assertTrue(orangeInOverlay(player) > 300);
        }
    }

    private static int orangeInOverlay(ConsolePlayer player) {
        int count = 0;
        for (int y = 60; y < Hud.PANEL_TOP; y++) {
            for (int x = 0; x < 160; x++) count += player.console.pixel(x, y) == Palette.ORANGE ? 1 : 0;
        }
        return count;
    }
}
