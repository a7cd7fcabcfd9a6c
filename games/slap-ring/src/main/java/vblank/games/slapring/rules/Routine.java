package vblank.games.slapring.rules;

import java.util.List;

/** What each comedian does when slapped. */
@FunctionalInterface
interface Routine {
    /** Whoever is slapped slaps the one he faces. */
    Routine PASS_IT_ON = (seat, felt) -> List.of(felt);

    /** The slaps that the comedian in a seat gives in answer to one that he felt. */
    List<Swing> answer(int seat, Swing felt);
}
