package vblank.games.slapring.view;

import java.util.ArrayList;
import java.util.List;
import vblank.games.slapring.rules.Move;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Performer;

/** A performance, and the memory of its recent moments that the picture and the band need. No rule depends on this. */
public final class Stage {
    static final int LONG_AGO = 1_000;

    private static final int ENDING_TICKS = 90;

    public final Performance show;
    public int age;
    final List<PlayerView> players = new ArrayList<>();
    int sinceSpeedUp = LONG_AGO;
    int sinceEnding;

    public Stage(Performance show) {
        this.show = show;
        for (Performer performer : show.performers) players.add(new PlayerView(this, performer));
    }

    /** Makes a move for a player, counted from 0. Gives false if it changed nothing. */
    public boolean press(int player, Move move) {
        if (!show.performers.get(player).press(move)) return false;
        players.get(player).strike(move);
        return true;
    }

    public void tick() {
        int hurry = show.hurry();
        show.tick();
        age++;
        for (PlayerView player : players) player.tick();
        sinceSpeedUp = show.hurry() > hurry ? 0 : sinceSpeedUp + 1;
        if (!isPlaying()) sinceEnding++;
    }

    boolean isPlaying() {
        return show.ending() == Performance.Ending.NOT_YET;
    }

    /** Whether the ending has been acted out. */
    public boolean isOver() {
        return sinceEnding >= ENDING_TICKS;
    }
}
