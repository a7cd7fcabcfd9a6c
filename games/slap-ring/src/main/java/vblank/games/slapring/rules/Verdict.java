package vblank.games.slapring.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a player's beat turned out. The move is null if he made none in time. */
public record Verdict(Kind kind, Threat threat, @Nullable Move move, int laughs, boolean perfect) {
    public enum Kind {
        GAG,
        SET_UP,
        PUNCHLINE,
        STALE,
        /** The right move, but he gave it away by moving early first. This is what mashing the keys gets. */
        RUSHED,
        /** A move with no slap to answer. This is what pressing on every beat gets. */
        WHIFF,

        WRONG_MOVE,
        TOO_EARLY,
        TOO_LATE
    }

    public boolean hurts() {
        return kind == Kind.WRONG_MOVE || kind == Kind.TOO_EARLY || kind == Kind.TOO_LATE;
    }

    /** What he sends on. In a party, a perfect move changes the prop to the one that beats that move. */
    public List<Swing> answer(boolean party) {
        if (hurts() || move == null || move == Move.DUCK || threat.isEmpty()) return List.of();
        Swing swing = move == Move.BLOCK ? threat.swing().reversed() : threat.swing();
        return List.of(party && perfect ? swing.with(move.beatenBy) : swing);
    }
}
