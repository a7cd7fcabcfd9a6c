package vblank.games.skirmish.rules;

/** Crystals change hands, and every site pays its owner. */
public final class Sites {
    /** The updates for which one side must stand alone at a free crystal to own it. */
    public static final int CAPTURE = 120;

    private static final int HQ_INCOME = 3;
    private static final int CRYSTAL_INCOME = 2;

    private Sites() {}

    static void open(Battle first) {
        for (int site = 0; site < first.owner.length; site++) {
            first.owner[site] = site < Terrain.FIRST_CRYSTAL ? site : Army.NEITHER;
        }
    }

    static void update(Battle now, Battle next) {
        for (Army army : next.armies) {
            int percent = army.side == Army.RED ? now.mission.enemy().income() : 100;
            army.oreParts =
                    Math.min(999 * Army.PARTS, now.armies[army.side].oreParts + income(now, army.side) * percent);
            next.owner[army.side] = army.side;
        }
        for (int site = Terrain.FIRST_CRYSTAL; site < now.owner.length; site++) contest(now, next, site);
    }

    /** A side's ore a second. */
    public static int income(Battle battle, int side) {
        int income = HQ_INCOME;
        for (int site = Terrain.FIRST_CRYSTAL; site < battle.owner.length; site++) {
            if (battle.owner[site] == side) income += CRYSTAL_INCOME;
        }
        return income;
    }

    private static void contest(Battle now, Battle next, int site) {
        int pull = (now.visitors[site] >> Army.BLUE & 1) - (now.visitors[site] >> Army.RED & 1);
        int grip = Grid.clamp(now.grip[site] + pull, -CAPTURE, CAPTURE);
        int was = now.owner[site];
        int owner = grip == CAPTURE ? Army.BLUE : grip == -CAPTURE ? Army.RED : grip == 0 ? Army.NEITHER : was;
        next.grip[site] = grip;
        next.owner[site] = owner;
        if (owner == was) return;
        if (owner == Army.NEITHER) next.armies[was].tell(News.CRYSTAL_LOST);
        else next.armies[owner].tell(News.CRYSTAL_WON);
    }
}
