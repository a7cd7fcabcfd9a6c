package vblank.games.skeletonpatrol.view;

import vblank.api.Console;
import vblank.api.Palette;
import vblank.games.skeletonpatrol.listeners.Score;
import vblank.games.skeletonpatrol.rules.Enemy;
import vblank.games.skeletonpatrol.rules.Event;
import vblank.kit.EventQueue;
import vblank.parts.Particles;
import vblank.parts.Shake;

/**
 * One more listener: flying bones, sparks, rising numbers and a shaking screen. No rule depends on them.
 */
public final class Effects {
    final Particles particles;
    final Shake shake = new Shake();
    private final Art art;

    public Effects(EventQueue events, Art art, Console console) {
        this.art = art;
        particles = new Particles(console);
        events.subscribe(Event.EnemyDied.class, this::fallApart);
        events.subscribe(Event.EnemyHurt.class, hurt -> burst(hurt, 5, Palette.WHITE));
        events.subscribe(Event.Blocked.class, blocked -> burst(blocked, 6, Palette.YELLOW));
        events.subscribe(Event.Parried.class, parried -> jolt(parried, Palette.WHITE));
        events.subscribe(Event.Slammed.class, slammed -> jolt(slammed, Palette.RED));
        events.subscribe(Event.Collapsed.class, collapsed -> burst(collapsed, 6, Palette.GREEN));
        events.subscribe(Event.KegBurst.class, burst -> burst(burst, 10, Palette.BROWN));
        events.subscribe(Event.HeroRose.class, rose -> burst(rose, 12, Palette.GREEN));
        events.subscribe(Event.HeroDowned.class, downed -> jolt(downed, Palette.RED));
        events.subscribe(Event.BoltParried.class, parried -> burst(parried, 5, Palette.YELLOW));
        events.subscribe(Event.BoltSpent.class, spent -> burst(spent, 3, Palette.CYAN));
        events.subscribe(Event.PotSmashed.class, smashed -> burst(smashed, 8, Palette.ORANGE));
        events.subscribe(Event.Dashed.class, dashed -> burst(dashed, 5, Palette.GREY));
        events.subscribe(Event.LootTaken.class, taken -> burst(taken, 2, Palette.YELLOW));
        events.subscribe(Event.DoorOpened.class, opened -> jolt(opened, Palette.GREY));
        events.subscribe(Event.KingCrashed.class, crashed -> jolt(crashed, Palette.GREY));
        events.subscribe(Event.KingChanged.class, changed -> jolt(changed, Palette.YELLOW));
        events.subscribe(Event.HeroHurt.class, hurt -> jolt(hurt, Palette.RED));
        events.subscribe(Event.HeroDied.class, died -> jolt(died, Palette.RED));
        events.subscribe(
                Score.Awarded.class, won -> particles.text("" + won.points(), won.x(), won.y() - 14, Palette.YELLOW));
    }

    public void update(double elapsed) {
        shake.update(elapsed);
        particles.update(elapsed);
    }

    /** Sweeps up, for a new floor. */
    public void clear() {
        particles.clear();
    }

    private void fallApart(Event.EnemyDied died) {
        if (died.kind() == Enemy.Kind.BAT) {
            burst(died, 8, Palette.PINK);
            return;
        }
        boolean king = died.kind() == Enemy.Kind.KING;
        if (king) jolt(died, Palette.YELLOW);
        particles.scatter(
                died.x(),
                died.y(),
                1,
                0.9,
                (screen, x, y, age) -> screen.sprite(art.get("skull"), x - 3, y - hop(age)));
        particles.scatter(
                died.x(),
                died.y(),
                king ? 20 : 4,
                0.7,
                (screen, x, y, age) -> screen.sprite(art.get("bone", age * 8), x - 2, y - hop(age)));
    }

    private static int hop(double age) {
        return (int) (4 + 40 * age * (1 - age));
    }

    private void jolt(Event at, int colour) {
        shake.start(3, 0.3);
        burst(at, 10, colour);
    }

    private void burst(Event at, int count, int colour) {
        particles.burst(at.x(), at.y() - 2, count, colour);
    }
}
