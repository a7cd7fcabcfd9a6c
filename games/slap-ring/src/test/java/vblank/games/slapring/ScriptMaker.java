package vblank.games.slapring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import vblank.api.Button;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Move;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Understudy;
import vblank.harness.TestConsole;

/**
 * Makes {@code win.txt} and {@code lose.txt} by playing through the pad. The README has the command, which is needed
 * after any change to the rules.
 */
final class ScriptMaker {
    private ScriptMaker() {}

    static void makeBoth() throws IOException {
        Files.writeString(Path.of("src/test/resources/win.txt"), play(Act.ALL.size()));
        Files.writeString(Path.of("src/test/resources/lose.txt"), play(1));
    }

    /** Plays some acts well, and then stands still until the curtain falls. */
    private static String play(int goodActs) {
        SlapRing game = new SlapRing();
        try (TestConsole console = TestConsole.of(game).run(5)) {
            while (!(game.scene() instanceof CurtainScene)) {
                if (game.scene() instanceof ShowScene scene) {
                    Performance show = scene.stage.show;
                    boolean due =
                            show.ticksToLanding() == 2 && !show.troupe.coming(0).isEmpty();
                    if (due && show.act.number() <= goodActs) console.tap(button(Understudy.choose(show)));
                    console.run(1);
                } else {
                    console.run(10).tap(Button.START).run(3);
                }
            }
            return console.run(10).recording();
        }
    }

    private static Button button(Move move) {
        return switch (move) {
            case DUCK -> Button.DOWN;
            case BLOCK -> Button.B;
            case PASS -> Button.A;
        };
    }
}
