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
            else if (command instanceof Command.Buy buy) Barracks.sell(next, buy);
            else Barracks.share(now, next, ((Command.Share) command).shared());
        }

        PageIndex.build(next);
        for (Army army : next.armies) {
            int score = now.armies[army.side].score;
            army.score = now.over() ? score : next.mission.objective().score(next, army.side, score);
        }
        next.duration = now.over() ? now.duration : next.tick;
        next.winner = now.over() ? now.winner : winner(next);
    }

    /** In a dead heat the player has the benefit of the doubt. */
    private static int winner(Battle battle) {
        int target = battle.mission.objective().target;
        return battle.blue().score >= target ? Army.BLUE : battle.red().score >= target ? Army.RED : Army.NEITHER;
    }
}
