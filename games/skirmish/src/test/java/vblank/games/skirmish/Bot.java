package vblank.games.skirmish;

import java.util.List;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Objective;
import vblank.games.skirmish.rules.Sites;
import vblank.games.skirmish.rules.Squad;
import vblank.games.skirmish.rules.Terrain;
import vblank.games.skirmish.rules.Unit;

/**
 * Plays as a person might who knows the map. It sees only what the screen and the minimap show, and acts on it a third of
 * a second later, through the mouse or the pad.
 */
final class Bot {
    private static final int REACTION = 20;
    private static final List<Tool> FIGHTERS = List.of(Tool.TROOPER, Tool.BUGGY, Tool.TANK);

    private final Player player;
    private int hunted = Unit.NOBODY;
    private int huntedAt;
    private int goal = Terrain.NO_SITE;
    private Tool counter = Tool.TANK;
    private int bought;
    private boolean all;

    Bot(Player player) {
        this.player = player;
    }

    /** Plays for at most so many seconds, and returns the winning side. */
    int play(int seconds) {
        while (player.fightingBefore(seconds)) act();
        return player.look(battle -> battle.winner);
    }

    void act() {
        Runnable action = player.look(this::decide);
        player.run(REACTION);
        if (player.fightingBefore(Integer.MAX_VALUE / 60)) action.run();
    }

    private Runnable decide(Battle battle) {
        Army army = battle.blue();
        Unit head = army.units[player.commander().selection.head];
        if (battle.mission.objective() == Objective.HUNT) return doTheRounds(battle, head);
        boolean rescuing =
                battle.mission.objective() == Objective.RESCUE && !head.within(50 * Grid.PIXEL, battle.general());
        if (!rescuing && !player.commander().selection.units.has(0) && player.commander().index == 0) {
            all = true;
            goal = Terrain.NO_SITE;
            return () -> player.use(Tool.ALL);
        }
        if (head.slot == 0 && !all && army.size > 0) return () -> player.use(Tool.NEXT);
        for (Unit officer : battle.red().officers) {
            if (!head.within(70 * Grid.PIXEL, officer) || !battle.terrain.clear(head.x, head.y, officer.x, officer.y))
                continue;
            if (officer.id == hunted && (head.order.quarry() == hunted || battle.tick < huntedAt + 150))
                return shop(battle, head);
            hunted = officer.id;
            huntedAt = battle.tick;
            goal = Terrain.NO_SITE;
            // The eye follows a moving target while the hand catches up.
            return () -> player.order(now -> now.units[hunted].x, now -> now.units[hunted].y);
        }
        int site = chooseSite(battle, head);
        if (site == goal) return shop(battle, head);
        goal = site;
        return order(battle.terrain.siteX(site), battle.terrain.siteY(site));
    }

    /** Visits each squad in turn. A strong one hunts where there is radio, or stands by a crystal. A weak one goes home. */
    private Runnable doTheRounds(Battle battle, Unit head) {
        Unit prey = null;
        for (Unit officer : battle.red().officers) {
            boolean lit = battle.hasRadio(Army.BLUE, Grid.tileAt(officer.x, officer.y));
            int reach = prey == null ? 110 * Grid.PIXEL : head.distanceTo(prey.x, prey.y);
            if (lit && head.within(reach, officer) && battle.terrain.clear(head.x, head.y, officer.x, officer.y))
                prey = officer;
        }
        int post = Terrain.FIRST_CRYSTAL + 2 * (head.slot / 20 % 3);
        int x = battle.terrain.siteX(post) + 24 * Grid.PIXEL;
        int y = battle.terrain.siteY(post);
        boolean strong = battle.blue().followers[head.slot] >= 11 && 2 * head.health > head.kind.health;
        boolean home = head.order.x() < 80 * Grid.PIXEL;
        int id = prey == null ? Unit.NOBODY : prey.id;
        Runnable order = () -> {};
        if (!strong) order = home ? order : order(battle.blue().hq().x + 16 * Grid.PIXEL, y);
        else if (id != Unit.NOBODY && head.order.quarry() != id)
            order = () -> player.order(now -> now.units[id].x, now -> now.units[id].y);
        else if (home || !head.radio) order = order(x, y);
        Runnable chosen = head.kind.isOfficer() ? order : () -> {};
        return () -> {
            chosen.run();
            player.use(Tool.NEXT);
        };
    }

    private Runnable order(int x, int y) {
        return () -> player.order(x, y);
    }

    /** Replaces a fallen officer, and otherwise leans to what beats the dearest part of the enemy in sight. */
    private Runnable shop(Battle battle, Unit head) {
        int most = 0;
        for (Tool tool : FIGHTERS) {
            int prey = 0;
            for (Unit enemy : battle.red().units) {
                if (enemy.alive() && tool.kind.beats(enemy.kind)) prey += enemy.kind.cost;
            }
            if (prey > most) counter = tool;
            most = Math.max(most, prey);
        }
        boolean vacancy = head.slot == 0
                || (!head.kind.isOfficer() && (battle.blue().officers.isEmpty() || !all));
        Tool tool = vacancy ? Tool.OFFICER : bought % 2 == 0 ? counter : FIGHTERS.get(bought / 2 % 3);
        if (battle.blue().ore() < tool.kind.cost || battle.blue().size >= battle.mission.armyLimit()) return () -> {};
        bought++;
        return () -> player.use(tool);
    }

    /** Falls back when weak, takes the nearest crystal that it dares, and goes for the objective when strong. */
    private int chooseSite(Battle battle, Unit head) {
        Army army = battle.blue();
        Objective objective = battle.mission.objective();
        if (battle.tick - army.hq().lastHit < 120 || (objective == Objective.RESCUE && all)) return Army.BLUE;
        int strength = Squad.of(army, unit -> unit.led && unit.within(60 * Grid.PIXEL, head))
                .size();
        boolean bold = head.kind.isOfficer() && strength >= (goal % 2 == Army.RED ? 7 : 13);
        Unit from = objective == Objective.RESCUE && bold ? battle.general() : head;
        int best = bold && objective == Objective.DESTROY
                ? Army.RED
                : goal % 2 == Army.BLUE ? goal : Terrain.FIRST_CRYSTAL;
        if (objective == Objective.HOLD && Sites.crystals(battle, Army.BLUE) > 3 && bold && goal >= 0) return goal;
        int nearest = Integer.MAX_VALUE;
        for (int site = Terrain.FIRST_CRYSTAL; site < battle.owner.length; site++) {
            int distance = from.distanceTo(battle.terrain.siteX(site), battle.terrain.siteY(site));
            if ((from != head || battle.owner[site] != Army.BLUE)
                    && (bold || site % 2 == Army.BLUE)
                    && distance < nearest) {
                nearest = distance;
                best = site;
            }
        }
        return best;
    }
}
