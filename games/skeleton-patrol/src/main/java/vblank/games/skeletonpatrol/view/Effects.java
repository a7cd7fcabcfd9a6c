package vblank.games.skeletonpatrol.view;

import java.util.Random;
import java.util.function.DoubleSupplier;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skeletonpatrol.listeners.Score;
import vblank.games.skeletonpatrol.rules.Enemy;
import vblank.games.skeletonpatrol.rules.Event;
import vblank.kit.Countdown;
import vblank.kit.EventQueue;
import vblank.kit.World;

/**
 * One more listener: flying bones, sparks, rising numbers and a shaking screen. They live in a world of their own, with
 * their own dice, so no rule can come to depend on them.
 */
public final class Effects {
    private final World world = new World();
    private final Random random = new Random(1);
    private final Countdown quake = new Countdown();
    private final DoubleSupplier blend;
    private final Art art;

    public Effects(EventQueue events, Art art, DoubleSupplier blend) {
        this.art = art;
        this.blend = blend;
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
        events.subscribe(Event.HeroHurt.class, hurt -> jolt(hurt, Palette.RED));
        events.subscribe(Event.HeroDied.class, died -> jolt(died, Palette.RED));
        events.subscribe(Score.Awarded.class, this::showPoints);
    }

    public void update(double elapsed) {
        quake.update(elapsed);
        world.update(elapsed);
    }

    /** Sweeps up, for a new floor. */
    public void clear() {
        world.clear();
        quake.stop();
    }

    void draw(Screen screen) {
        world.draw(screen);
    }

    /** The pixels by which the camera is thrown sideways. */
    int shake() {
        return (int) (10 * quake.remaining() * StrictMath.cos(70 * quake.remaining()));
    }

    private void fallApart(Event.EnemyDied died) {
        if (died.kind() == Enemy.Kind.BAT) {
            burst(died, 8, Palette.PINK);
            return;
        }
        boolean king = died.kind() == Enemy.Kind.KING;
        if (king) jolt(died, Palette.YELLOW);
        scatter(died, 0.9, (screen, x, y, age) -> screen.sprite(art.get("skull"), x - 3, y - 3));
        for (int bone = 0; bone < (king ? 20 : 4); bone++) {
            scatter(died, 0.7, (screen, x, y, age) -> screen.sprite(art.get("bone", age * 12), x - 2, y - 2));
        }
    }

    private void jolt(Event at, int colour) {
        quake.start(0.3);
        burst(at, 10, colour);
    }

    private void burst(Event at, int count, int colour) {
        for (int speck = 0; speck < count; speck++) {
            scatter(
                    at,
                    0.35,
                    (screen, x, y, age) -> screen.fillRect(x, y, age < 0.2 ? 2 : 1, age < 0.2 ? 2 : 1, colour));
        }
    }

    private void scatter(Event at, double life, Particle.Look look) {
        double speedX = 90 * (random.nextDouble() - 0.5);
        double speedY = 60 * (random.nextDouble() - 0.5);
        double hop = 4 + 14 * life * random.nextDouble();
        world.add(new Particle(new Particle.Flight(at.x(), at.y() - 2, speedX, speedY, hop, life), look, blend));
    }

    private void showPoints(Score.Awarded awarded) {
        String text = Integer.toString(awarded.points());
        Particle.Flight rise = new Particle.Flight(awarded.x(), awarded.y() - 14, 0, -22, 0, 0.8);
        world.add(new Particle(
                rise, (screen, x, y, age) -> Lettering.outlined(screen, text, x, y, Palette.YELLOW), blend));
    }
}
