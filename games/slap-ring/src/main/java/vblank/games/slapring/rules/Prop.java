package vblank.games.slapring.rules;

import java.util.List;

/** What a slap is given with. All but the glove beat one move, which leaves a choice of two. */
public enum Prop {
    NONE,
    GLOVE,
    PIE,
    FISH,
    BOOT;

    /** Those that can be swung. */
    public static final List<Prop> ALL = List.of(GLOVE, PIE, FISH, BOOT);
}
