package vblank.games.skeletonpatrol;

import java.util.EnumSet;
import java.util.Set;
import vblank.api.Button;
import vblank.games.skeletonpatrol.rules.Dungeon;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.rules.Intent;
import vblank.harness.TestConsole;

/** Lets the autopilot play the whole game through the pad of a test console. */
final class Bot {
    private final SkeletonPatrol cartridge;
    private final TestConsole console;
    private final Set<Button> held = EnumSet.noneOf(Button.class);

    Bot(SkeletonPatrol cartridge, TestConsole console) {
        this.cartridge = cartridge;
        this.console = console;
    }

    /** Plays from the title to the end, and runs an action between moves. */
    ResultScene.Result play(Runnable betweenMoves) {
        console.run(30).tap(Button.START).run(5);
        while (true) {
            Dungeon dungeon = ((PlayScene) cartridge.scenes.top()).dungeon();
            Autopilot autopilot = new Autopilot(dungeon);
            while (cartridge.scenes.top() instanceof PlayScene) {
                if (dungeon.time() > 300) throw new AssertionError("the autopilot is stuck");
                send(dungeon.hero().fate() == Hero.Fate.PLAYING ? autopilot.decide() : Intent.REST);
                console.run(2);
                betweenMoves.run();
            }
            console.run(60);
            betweenMoves.run();
            ResultScene.Result result = ((ResultScene) cartridge.scenes.top()).result();
            if (result != ResultScene.Result.CLEARED) return result;
            console.tap(Button.START).run(5);
        }
    }

    private void send(Intent intent) {
        hold(Button.LEFT, intent.dx() < 0);
        hold(Button.RIGHT, intent.dx() > 0);
        hold(Button.UP, intent.dy() < 0);
        hold(Button.DOWN, intent.dy() > 0);
        if (intent.sword()) console.tap(Button.A);
        if (intent.dash()) console.tap(Button.B);
    }

    private void hold(Button button, boolean down) {
        if (down && held.add(button)) console.press(button);
        if (!down && held.remove(button)) console.release(button);
    }
}
