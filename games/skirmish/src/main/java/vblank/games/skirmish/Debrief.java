package vblank.games.skirmish;

import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.News;
import vblank.games.skirmish.rules.Objective;
import vblank.games.skirmish.rules.Sites;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.view.Sounds;
import vblank.parts.Menu;

/** Keeps count during a battle, to say at the end what it earned or what went wrong. */
final class Debrief {
    private int orders;
    private int losses;
    private int lostInTheDark;
    private int lostUnled;
    private int guards;
    private boolean hunted;

    void update(Battle battle) {
        Army army = battle.blue();
        if (battle.over()) return;
        if (battle.mission.objective() == Objective.RESCUE) guards = army.followers[battle.general().slot] - 1;
        if (army.heard(News.ORDER_SENT)) orders++;
        for (Unit officer : army.officers) hunted |= officer.order.quarry() != Unit.NOBODY;
        if (!army.heard(News.UNIT_DOWN)) return;
        for (Unit unit : army.units) {
            if (unit.wreck != Unit.WRECK_TIME) continue;
            losses++;
            if (!unit.radio) lostInTheDark++;
            else if (!unit.led) lostUnled++;
        }
    }

    /** The menu that ends a battle. A win is saved. */
    Menu result(Session session, Battle battle) {
        Mission mission = battle.mission;
        boolean won = battle.winner == Army.BLUE;
        session.console.audio().music(won ? Sounds.VICTORY : Sounds.DEFEAT);
        Menu menu = new Menu(session.console).title(won ? "Victory" : "Defeat").ignoreInputFor(0.5);
        menu.text(won ? stars(session.records, battle) : cause(battle) + "\n" + advice(battle));
        int next = Mission.ALL.indexOf(mission) + 1;
        if (won && next < Mission.ALL.size()) menu.add("Next battle", () -> session.start(Mission.ALL.get(next)));
        return menu.add("Play again", () -> session.start(mission)).add("Title screen", session::quit);
    }

    private static String stars(Records records, Battle battle) {
        Mission mission = battle.mission;
        int seconds = battle.duration / 60;
        boolean best = records.offer(mission, seconds, 1 + (battle.quick() ? 1 : 0) + (battle.careful() ? 1 : 0));
        return "★ Won in " + Records.clock(seconds) + (best ? ", a new best" : "")
                + (battle.quick() ? "\n★ " : "\nMissed: ") + speedStar(mission)
                + (battle.careful() ? "\n★ " : "\nMissed: ") + careStar(mission);
    }

    static String speedStar(Mission mission) {
        return "Win within " + Records.clock(mission.par().seconds());
    }

    static String careStar(Mission mission) {
        int officers = mission.par().officers();
        return officers == 0 ? "Lose no officer" : "Lose at most " + officers + " officers";
    }

    private static String cause(Battle battle) {
        return switch (battle.blue().hq().alive() ? battle.mission.objective() : Objective.DESTROY) {
            case DESTROY -> "Your HQ fell.";
            case HOLD -> "Red held the crystals.";
            case RESCUE -> "The general fell.";
            case HUNT ->
                battle.duration >= Sites.SURGE
                        ? "Time ran out."
                        : "You lost " + battle.blue().officersLost + " officers.";
        };
    }

    /** The worst mistake of this battle, and what to do about it. */
    String advice(Battle battle) {
        Army army = battle.blue();
        int crystals = Sites.crystals(battle, Army.BLUE);
        String ofLosses = " of your " + losses + " losses ";
        if (orders == 0) return "You gave no orders. Send a squad to a crystal, or after a red officer.";
        if (battle.mission.objective() == Objective.RESCUE && army.hq().alive() && guards < 5)
            return "He had " + (guards < 1 ? "no guards" : guards == 1 ? "one guard" : guards + " guards")
                    + ". Take your army to him, and bring him home with it.";
        if (3 * lostInTheDark > losses)
            return lostInTheDark + ofLosses + "were on dark ground, with no radio. Take a crystal before you go on.";
        if (!hunted) return "You hunted no officer. Point at a red banner: when its officer falls, the squad runs.";
        if (army.reserves == 0 && army.ore() > 200)
            return "You left " + army.ore() + " ore unspent. Keep buying units.";
        if (2 * lostUnled > losses) return lostUnled + ofLosses + "had no officer near. Pull back until they have one.";
        if (crystals < Sites.crystals(battle, Army.RED))
            return "Red had " + Sites.crystals(battle, Army.RED) + " crystals to your " + crystals + ". Guard yours.";
        return "Red's hunts came first. Start yours early, and pull back an officer who is in brackets.";
    }
}
