package vblank.games.skirmish.rules;

import java.util.List;

/** One update of a battle: it reads {@code now} and writes every part of {@code next}. */
final class Rules {
    private Rules() {}

    /** Fills a blank page with the opening position. */
    static void open(Battle first) {
        Sites.open(first);
        for (Army army : first.armies) Barracks.deploy(first, army);
        PageIndex.build(first);
        for (Army army : first.armies) Fog.lift(first.terrain, army);
    }

    /** {@code turns} lists every unit's id. No unit can see what another has written, so their order cannot matter. */
    static void step(Battle now, Battle next, List<Command> commands, int[] turns) {
        next.tick = now.tick + 1;
        for (Army army : next.armies) army.news = 0;

        for (int id : turns) UnitUpdate.update(now, now.units[id], next.units[id], next.armies[now.units[id].side]);

        Sites.update(now, next);
        ChainOfCommand.carry(now, next);
        for (Army army : next.armies) Barracks.reinforce(now, next, army);
        for (int i = 0; i < commands.size(); i++) {
            Command command = commands.get(i);
            if (command instanceof Command.March march) ChainOfCommand.send(now, next, march);
            else if (command instanceof Command.Buy buy) Barracks.sell(next, next.armies[buy.side()], buy.kind());
        }

        PageIndex.build(next);
        Fog.update(now, next);
        next.duration = now.over() ? now.duration : next.tick;
        next.winner = now.over() ? now.winner : winner(next);
    }

    /** If both headquarters fall together, the player has the benefit of the doubt. */
    private static int winner(Battle battle) {
        if (!battle.red().hq().alive()) return Army.BLUE;
        return battle.blue().hq().alive() ? Army.NEITHER : Army.RED;
    }
}
