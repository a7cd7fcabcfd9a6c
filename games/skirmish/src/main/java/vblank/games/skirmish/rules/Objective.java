package vblank.games.skirmish.rules;

/** How a mission is won: each side has a score, and the first to reach the target wins. Losing headquarters loses any,
 * so in a hunt, where only officers count, it takes no harm. */
public enum Objective {
    DESTROY("Destroy the red HQ in the east", UnitType.HQ.health),
    HOLD("Hold 4 of the 6 crystals for 45 s", 45 * 60),
    RESCUE("Bring the general home alive", 100),
    HUNT("Hunt 10 officers first, within 3:30", 10);

    private static final int HOME = 28 * Grid.PIXEL;

    public final String text;
    public final int target;

    Objective(String text, int target) {
        this.text = text;
        this.target = target;
    }

    /** A side's score in a page that is otherwise complete. */
    public int score(Battle page, int side, int before) {
        Army enemy = page.armies[1 - side];
        if (!enemy.hq().alive()) return target;
        return switch (this) {
            case DESTROY -> target - enemy.hq().health;
            case HOLD -> 2 * Sites.crystals(page, side) > page.terrain.crystals() ? before + 1 : before;
            case RESCUE -> side == Army.BLUE ? wayHome(page) : harm(page.general());
            case HUNT -> side == Army.RED && page.tick >= Sites.SURGE ? target : enemy.officersLost;
        };
    }

    private int harm(Unit general) {
        return (UnitType.GENERAL.health - general.health) * target / UnitType.GENERAL.health;
    }

    private int wayHome(Battle page) {
        Unit general = page.general();
        int left = page.blue().hq().distanceTo(general.x, general.y) - HOME;
        return !general.alive() ? 0 : left <= 0 ? target : Math.max(0, target - 1 - left / (3 * Grid.PIXEL));
    }
}
