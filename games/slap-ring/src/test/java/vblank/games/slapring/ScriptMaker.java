package vblank.games.slapring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import vblank.api.Button;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Move;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Person;
import vblank.harness.TestConsole;

/**
 * Makes the scripts in {@code src/test/resources} by playing through the pad. The README has the command, which is needed
 * after any change to the rules.
 */
final class ScriptMaker {
    private ScriptMaker() {}

    static void makeAll() throws IOException {
        Files.writeString(Path.of("src/test/resources/win.txt"), play(Act.ALL.size()));
        Files.writeString(Path.of("src/test/resources/lose.txt"), play(1));
        Files.writeString(Path.of("src/test/resources/two-players.txt"), party());
    }

    /** Plays some acts well, and then stands still until the curtain falls. */
    private static String play(int goodActs) {
        SlapRing game = new SlapRing();
        try (TestConsole console = TestConsole.of(game).run(5)) {
            while (!(game.scene() instanceof CurtainScene)) {
                if (game.scene() instanceof ShowScene scene) {
                    Performance show = scene.stage.show;
                    Person person = new Person(show, 0, show.act.number());
                    while (game.scene() == scene) {
                        if (show.act.number() <= goodActs) person.move().ifPresent(move -> console.tap(button(move)));
                        console.run(1);
                    }
                } else {
                    console.run(90).tap(Button.START).run(3);
                }
            }
            return console.run(10).recording();
        }
    }

    /** Plays the practice and one round of a party for two. */
    private static String party() {
        SlapRing game = new SlapRing();
        try (TestConsole console = TestConsole.of(game)) {
            console.run(30).tap(Button.DOWN).run(3).tap(Button.A).run(10);
            console.tap(1, Button.A).tap(2, Button.A).run(30).tap(Button.START).run(3);
            while (game.scene() instanceof ShowScene scene) {
                Performance show = scene.stage.show;
                List<Person> people = List.of(new Person(show, 0, 1), new Person(show, 1, 2));
                while (game.scene() == scene) {
                    for (int pad = 1; pad <= 2; pad++) {
                        Move move = people.get(pad - 1).move().orElse(null);
                        if (move != null) console.tap(pad, button(show.act.isPractice() ? show.lesson() : move));
                    }
                    console.run(1);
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
