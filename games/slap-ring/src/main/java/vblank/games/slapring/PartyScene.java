package vblank.games.slapring;

import java.util.List;
import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Comic;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Ring;
import vblank.games.slapring.rules.Venue;
import vblank.games.slapring.view.Actor;
import vblank.games.slapring.view.Art;
import vblank.games.slapring.view.Band;
import vblank.games.slapring.view.Theatre;
import vblank.kit.Motion;
import vblank.kit.SceneStack;

/** The party's lobby, before each round: who plays, who has won, and whether the ring has one flag or two. */
final class PartyScene extends TimedScene {
    private static final List<Venue> TOUR = List.of(Venue.HALL, Venue.PIER, Venue.BIG_TOP, Venue.PALACE);

    final int[] wins = new int[Act.PLAYED.size()];
    private int players = 2;
    private Ring.Flags flags = Ring.Flags.TWO;
    private int rounds;
    private List<Integer> winners = List.of();
    private String heading = "Party";
    private String note = "Fill your meter first to win.\nA perfect pass sends a pie,\nand a perfect block a fish.";

    PartyScene(SceneStack scenes, Console console) {
        super(scenes, console);
    }

    @Override
    public void onTop() {
        age = 0;
        console.audio().music(Band.OVERTURE);
    }

    @Override
    void react(Input input) {
        if (input.pressed(Button.SELECT)) {
            goToTitle();
        } else if (rounds > 0 && !isListening()) {
            return;
        } else if (confirms(input)) {
            Act act = Act.party(players, TOUR.get(rounds % TOUR.size()));
            Performance show = new Performance(act, flags, console.random().nextInt());
            scenes.push(new ShowScene(scenes, console, show, () -> finish(show)));
        } else if (input.pressed(Button.B)) {
            flags = flags == Ring.Flags.TWO ? Ring.Flags.ONE : Ring.Flags.TWO;
            note = flags == Ring.Flags.TWO
                    ? "Two flags: slaps given at once\nland at once. No seat is best."
                    : "One flag: P1 updates first, so his\nslaps can land with no warning.\nThis round won't count.";
            console.audio().play(Band.CLICK);
        } else if (turn(input) != 0) {
            players = Motion.clamp(players + turn(input), 2, wins.length);
            console.audio().play(Band.CLICK);
        }
    }

    private void finish(Performance show) {
        winners = show.leaders().stream().map(show.performers::indexOf).toList();
        heading = winners.size() > 1 ? "A dead heat!" : "P" + (winners.get(0) + 1) + " wins!";
        if (flags == Ring.Flags.TWO) {
            for (int winner : winners) wins[winner]++;
            note = "Slaps given at once: " + show.beatsTogether()
                    + " times.\nTwo flags let them all land.\nTry it with one.";
        } else {
            note = "Slaps with no warning: " + show.ambushes()
                    + ".\nNone hit P1, who updates first.\nThat is why there are two flags.";
        }
        rounds++;
        scenes.pop();
    }

    @Override
    public void draw(Screen screen) {
        Theatre.curtain(screen, 0, Screen.HEIGHT);
        Theatre.marquee(screen, 1, 1, 158, 107, age);
        screen.centredText(heading, 80, 6, Palette.YELLOW, 2);
        for (int player = 0; player < players; player++) {
            Comic comic = Act.PLAYED.get(player);
            int x = 98 - 18 * players + 36 * player;
            // A player who holds Down sees his comedian duck, and so finds out which pad he has.
            boolean ducks = console.input(player + 1).held(Button.DOWN);
            Sprite face = winners.contains(player) ? Art.GRIN : winners.isEmpty() ? Art.CALM : Art.OUCH;
            Actor.draw(screen, comic, face, x, 46, 0, ducks ? 7 : 0);
            screen.centredText("P" + (player + 1) + " ★" + wins[player], x, 48, Art.coat(comic));
        }
        screen.centredText(note, 80, 61, Palette.WHITE);
        screen.text("← " + players + " players →", 10, 93, Palette.CYAN);
        boolean two = flags == Ring.Flags.TWO;
        screen.text(two ? "X: two flags" : "X: one flag", 96, 93, two ? Palette.CYAN : Palette.ORANGE);
        Theatre.footer(screen, "Enter: curtain up   Shift: title");
    }
}
