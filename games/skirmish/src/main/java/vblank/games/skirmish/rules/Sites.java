package vblank.games.skirmish.rules;

/** Crystals change hands, and every site pays its owner. */
public final class Sites {
    /** The updates for which only one side must have an officer at a free crystal to own it. */
    public static final int CAPTURE = 120;

    /** From this update on, red's income keeps growing, so that no battle settles into a stalemate. */
    public static final int SURGE = 210 * 60;

    private static final int HQ_INCOME = 4;
    private static final int CRYSTAL_INCOME = 2;

    private Sites() {}

    static void open(Battle first) {
        for (int site = 0; site < first.owner.length; site++) {
            // Sites come in pairs, blue's and then red's. Great armies start with theirs, and so with radio.
            boolean owned = site < Terrain.FIRST_CRYSTAL || first.mission.reserves() > 0;
            first.owner[site] = owned ? site % 2 : Army.NEITHER;
            if (owned && site >= Terrain.FIRST_CRYSTAL) first.grip[site] = site % 2 == Army.BLUE ? CAPTURE : -CAPTURE;
        }
    }

    static void update(Battle now, Battle next) {
        for (Army army : next.armies) {
            int percent = army.side == Army.RED ? now.mission.enemy().income() : 100;
            int surge = army.side == Army.RED ? Math.max(0, now.tick - SURGE) / 3 : 0;
            army.oreParts = Math.min(
                    999 * Army.PARTS, now.armies[army.side].oreParts + income(now, army.side) * percent + surge);
            next.owner[army.side] = army.side;
        }
        for (int site = Terrain.FIRST_CRYSTAL; site < now.owner.length; site++) contest(now, next, site);
    }

    /** A side's ore a second. */
    public static int income(Battle battle, int side) {
        return HQ_INCOME + CRYSTAL_INCOME * crystals(battle, side);
    }

    public static int crystals(Battle battle, int side) {
        int count = 0;
        for (int site = Terrain.FIRST_CRYSTAL; site < battle.owner.length; site++) {
            if (battle.owner[site] == side) count++;
        }
        return count;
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
