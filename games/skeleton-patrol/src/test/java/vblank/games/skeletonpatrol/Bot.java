package vblank.games.skeletonpatrol;

import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import vblank.api.Button;
import vblank.games.skeletonpatrol.rules.Dungeon;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.rules.Intent;
import vblank.games.skeletonpatrol.rules.Upgrade;
import vblank.harness.TestConsole;

/** Lets autopilots play the game through the pads of a test console, to record the scripts. */
final class Bot {
    private final SkeletonPatrol cartridge;
    private final TestConsole console;
    private final List<Set<Button>> held = List.of(EnumSet.noneOf(Button.class), EnumSet.noneOf(Button.class));
    private final Random random = new Random(0);

    Bot(SkeletonPatrol cartridge, TestConsole console) {
        this.cartridge = cartridge;
        this.console = console;
    }

    /** Plays from the title until so many floors are done, or one is lost. */
    ResultScene.Result play(int players, int floors) {
        console.run(30).tap(Button.START).run(5);
        if (players == 2) console.run(20).tap(2, Button.A).run(5);
        for (int floor = 1; ; floor++) {
            Dungeon dungeon = Scripts.play(cartridge).dungeon();
            playFloor(dungeon);
            ResultScene.Result result = ((ResultScene) cartridge.scenes.top()).result();
            if (result != ResultScene.Result.CLEARED || floor == floors) return result;
            console.tap(Button.START).run(60);
            List<Upgrade> wares = ((ShopScene) cartridge.scenes.top()).wares;
            // The dearest that she can afford. Under the way on, the list starts with the cheapest.
            for (Upgrade ware : wares) {
                if (ware.price <= dungeon.pack().coins())
                    console.tap(Button.DOWN).run(10);
            }
            while (cartridge.scenes.top() instanceof ShopScene)
                console.tap(Button.START).run(40);
        }
    }

    private void playFloor(Dungeon dungeon) {
        List<Autopilot> autopilots = dungeon.heroes().stream()
                .map(hero -> new Autopilot(dungeon, hero, random))
                .toList();
        while (cartridge.scenes.top() instanceof PlayScene) {
            if (dungeon.time() > 300) throw new AssertionError("the autopilot is stuck");
            for (int pad = 1; pad <= autopilots.size(); pad++) {
                send(
                        pad,
                        dungeon.fate() == Hero.Fate.PLAYING
                                ? autopilots.get(pad - 1).decide()
                                : Intent.REST);
            }
            console.run(2);
        }
        console.run(60);
    }

    private void send(int pad, Intent intent) {
        hold(pad, Button.LEFT, intent.dx() < 0);
        hold(pad, Button.RIGHT, intent.dx() > 0);
        hold(pad, Button.UP, intent.dy() < 0);
        hold(pad, Button.DOWN, intent.dy() > 0);
        if (intent.sword()) console.tap(pad, Button.A);
        if (intent.dash()) console.tap(pad, Button.B);
    }

    private void hold(int pad, Button button, boolean down) {
        if (down && held.get(pad - 1).add(button)) console.press(pad, button);
        if (!down && held.get(pad - 1).remove(button)) console.release(pad, button);
    }
}
