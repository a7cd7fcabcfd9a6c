package vblank.games.slapring.rules;

/** What a player carries from act to act. */
public final class Career {
    public static final int TEETH = 5;

    private static final int STREAK_PER_MULTIPLE = 8;
    private static final int TOP_MULTIPLIER = 5;

    private int teeth = TEETH;
    private int score;
    private int streak;

    void earn(int laughs) {
        score += 10 * laughs * multiplier();
        streak++;
    }

    void breakStreak() {
        streak = 0;
    }

    void loseTooth() {
        teeth--;
    }

    /** The dentist calls between acts, and finishing early pays. */
    void finishAct(int beatsToSpare) {
        score += 20 * beatsToSpare;
        teeth = Math.min(TEETH, teeth + 2);
    }

    public int multiplier() {
        return Math.min(TOP_MULTIPLIER, 1 + streak / STREAK_PER_MULTIPLE);
    }

    public int teeth() {
        return teeth;
    }

    public int score() {
        return score;
    }
}
