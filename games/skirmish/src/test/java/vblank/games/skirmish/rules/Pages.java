package vblank.games.skirmish.rules;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import vblank.kit.ReadContext;
import vblank.kit.WriteContext;

/** Ways for a test to look into pages, and to set a scene in one. */
public final class Pages {
    static final String PLAIN = """
            TTTTTTTTTTTTTTTTTTTTTTTT
            TTTT......TTT........TTT
            TT......................
            T.......................
            T.............*.........
            T.............:........#
            T.............:.........
            T.............:.........
            T.............:.........
            T.............:.........
            T..:::........:.........
            T..:H:::::::::M:::::::::
            T..:::........:.........
            T.............:.........
            T.............:.........
            T.............:.........
            T.............:.........
            T.............:.........
            T.............*........#
            T.......................
            T.......................
            TT......................
            TTTT.....TTTT........TTT
            TTTTTTTTTTTTTTTTTTTTTTTT
            """;

    private Pages() {}

    static Squad allOf(Army army) {
        return Squad.of(army, unit -> true);
    }

    public static <T> T look(Match match, Function<Battle, T> question) {
        try (ReadContext<Battle> view = match.read()) {
            return question.apply(view.page());
        }
    }

    static void run(Match match, int updates) {
        for (int update = 0; update < updates; update++) match.update();
    }

    /** A match on a map with no troops and no planner, until the scene puts some there. */
    static Match stage(String map, Consumer<Battle> scene) {
        return stage(
                new Mission(
                        "Stage",
                        Objective.DESTROY,
                        map,
                        0,
                        30,
                        0,
                        new Mission.Par(0, 0),
                        new Mission.Enemy(100, 1, 0, 60, 1),
                        List.of()),
                scene);
    }

    /** A mission's opening with no planner, as changed by the scene. */
    static Match stage(Mission mission, Consumer<Battle> scene) {
        Match match = new Match(mission, 0);
        try (WriteContext<Battle> step = match.pages.write()) {
            Rules.open(step.next());
            scene.accept(step.next());
            PageIndex.build(step.next());
            step.commit();
        }
        return match;
    }

    static Unit put(Battle battle, int side, int slot, UnitType kind, int pixelX, int pixelY) {
        Unit unit = battle.armies[side].units[slot];
        unit.enlist(kind, pixelX * Grid.PIXEL, pixelY * Grid.PIXEL, 0);
        return unit;
    }

    /** A hash of everything in a page but the stale values of empty slots. */
    public static long digest(Battle page) {
        long hash = mix(0, page.tick, page.winner, page.duration);
        for (Unit unit : page.units) {
            if (!unit.alive() && unit.wreck == 0) continue;
            hash = mix(
                    hash,
                    unit.id,
                    unit.kind.cost,
                    unit.health,
                    unit.wreck,
                    unit.born,
                    unit.x,
                    unit.y,
                    unit.dx,
                    unit.dy);
            hash = mix(
                    hash,
                    unit.facesLeft ? 1 : 0,
                    unit.radio ? 1 : 0,
                    unit.target,
                    unit.reload,
                    unit.wounds,
                    unit.lastHit);
            hash = mix(hash, unit.order.issued(), unit.order.x(), unit.order.y(), unit.postX, unit.postY);
            hash = mix(
                    hash,
                    unit.order.quarry(),
                    unit.commander,
                    unit.leader,
                    unit.led ? 1 : 0,
                    unit.joining ? 1 : 0,
                    unit.panic);
        }
        for (Army army : page.armies)
            hash = mix(
                    hash,
                    army.sites,
                    army.score,
                    army.officersLost,
                    army.oreParts,
                    army.reserves,
                    army.size,
                    army.news);
        for (int site = 0; site < page.owner.length; site++)
            hash = mix(hash, page.owner[site], page.grip[site], page.visitors[site]);
        for (Signal signal : page.signals)
            hash = mix(
                    hash,
                    signal.bearer(),
                    signal.due(),
                    signal.squad().low(),
                    signal.squad().high());
        return mix(hash, page.arrived.size());
    }

    private static long mix(long hash, long... values) {
        long mixed = hash;
        for (long value : values) mixed = Long.rotateLeft((mixed ^ value) * 0x9E3779B97F4A7C15L, 29);
        return mixed;
    }
}
