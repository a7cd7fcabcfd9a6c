package vblank.games.slapring.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a slap at Harry turned out. The move is null if he made none in time. */
public record Verdict(Kind kind, Threat threat, @Nullable Move move, int laughs, boolean perfect) {
    public enum Kind {
        GAG,
        SET_UP,
        PUNCHLINE,
        STALE,
        /** The right move, but he gave it away by moving early first. This is what mashing the keys gets. */
        RUSHED,
        WRONG_MOVE,
        TOO_EARLY,
        TOO_LATE
    }

    public boolean hurts() {
        return kind == Kind.WRONG_MOVE || kind == Kind.TOO_EARLY || kind == Kind.TOO_LATE;
    }

    /** What Harry sends on. */
    List<Swing> answer() {
        if (hurts() || move == Move.DUCK) return List.of();
        return List.of(move == Move.BLOCK ? threat.swing().reversed() : threat.swing());
    }
}
