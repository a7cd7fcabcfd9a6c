package vblank.games.slapring;

import java.util.List;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Performer;
import vblank.games.slapring.rules.Venue;
import vblank.games.slapring.view.Actor;
import vblank.games.slapring.view.Art;
import vblank.games.slapring.view.Band;
import vblank.games.slapring.view.Theatre;
import vblank.kit.SceneStack;
import vblank.parts.Menu;
import vblank.parts.Pause;

/** A party: a practice, and then round after round. This scene is the scores that follow each round. */
final class PartyScene extends TimedScene {
    private static final List<Venue> TOUR = List.of(Venue.HALL, Venue.PIER, Venue.BIG_TOP, Venue.PALACE);

    final int[] wins;
    private final List<Integer> pads;
    private final Menu menu;
    private Performance show;
    private int rounds;

    PartyScene(SceneStack scenes, Console console, List<Integer> pads) {
        super(scenes, console);
        this.pads = pads.stream().sorted().toList();
        wins = new int[pads.size()];
        show = new Performance(Act.practice(this.pads), 0);
        menu = menu().bottom(Screen.HEIGHT).add("Next round", this::playRound);
        menu.add("End the party", () -> Pause.askFirst(console, scenes, "End the party?", this::goToTitle));
    }

    void practise() {
        scenes.replace(new ShowScene(scenes, console, show, pads, this::playRound));
    }

    private void playRound() {
        show = new Performance(
                Act.party(pads, TOUR.get(rounds++ % TOUR.size())),
                console.random().nextInt());
        scenes.replace(new ShowScene(scenes, console, show, pads, () -> {
            for (Performer winner : show.winners()) wins[winner.seat / 2]++;
            scenes.replace(this);
        }));
    }

    @Override
    public void onTop() {
        menu.ignoreInputFor(1);
        console.audio().music(Band.OVERTURE);
    }

    @Override
    void react(Input input) {
        menu.update(console);
    }

    @Override
    public void draw(Screen screen) {
        List<Performer> winners = show.winners();
        String heading = winners.isEmpty()
                ? "No winner"
                : winners.size() > 1 ? "A dead heat!" : winners.get(0).name() + " wins!";
        Theatre.curtain(screen, 0, Screen.HEIGHT);
        Theatre.marquee(screen, 1, 1, 158, 91, age);
        screen.centredText(heading, 80, 6, Palette.YELLOW, 2);
        screen.text("Laughs\nTeeth\nWins", 7, 60, Palette.GREY);
        for (Performer player : show.performers) {
            int x = 94 - 14 * (pads.size() - 1) + 14 * player.seat;
            boolean won = winners.contains(player);
            Actor.draw(screen, player.comic(), won ? Art.GRIN : Art.OUCH, x, 48 - (won ? age / 8 % 2 * 3 : 0), 0, 0);
            screen.centredText(player.name(), x, 50, Art.coat(player.comic()));
            String scores = player.laughs() + "\n" + player.career.teeth() + "\n" + wins[player.seat / 2];
            screen.centredText(scores, x, 60, won ? Palette.YELLOW : Palette.WHITE);
        }
        menu.draw(screen);
    }
}
