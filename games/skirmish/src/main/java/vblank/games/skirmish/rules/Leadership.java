package vblank.games.skirmish.rules;

/**
 * What the chain of command means to a unit. Beyond the radio it fires half as fast. So it does with no officer in earshot,
 * and then it also flinches from each hit. When its own officer falls, it panics.
 */
final class Leadership {
    static final int EARSHOT = 52 * Grid.PIXEL;
    static final int PANIC_TIME = 4 * 60;
    static final int FLINCH_TIME = 45;

    private Leadership() {}

    static boolean hears(Unit unit, Unit other) {
        return other.alive() && unit.within(EARSHOT, other);
    }

    /** A wreck keeps its slot for longer than a unit goes between thoughts, so no fall goes unnoticed. */
    static void think(Battle now, Unit unit) {
        unit.radio = now.hasRadio(unit.side, Grid.tileAt(unit.x, unit.y));
        if (unit.leader == unit.slot) return;
        Army army = now.armies[unit.side];
        if (unit.leader != Unit.NOBODY) {
            Unit officer = army.units[unit.leader];
            boolean near = unit.within(EARSHOT, officer);
            if (!officer.alive()) {
                if (near) unit.panic = PANIC_TIME;
                unit.leader = Unit.NOBODY;
                unit.joining = false;
            } else if (unit.joining || near) {
                if (unit.joining && officer.order.issued() != unit.order.issued())
                    Formation.join(now.terrain, unit, officer.order);
                unit.joining = !near;
                unit.led = near;
                if (near) return;
            }
        }
        unit.led = hears(unit, army.hq());
        for (int i = 0; i < army.officers.size(); i++) {
            Unit officer = army.officers.get(i);
            if (!hears(unit, officer)) continue;
            unit.led = true;
            if (!unit.joining && officer.commander == unit.commander) unit.leader = officer.slot;
        }
    }
}
