package vblank.games.skeletonpatrol.rules;

import org.jspecify.annotations.Nullable;
import vblank.kit.Countdown;
import vblank.kit.Motion;
import vblank.parts.Paths;

/** A player: she walks, swings a sword, and dashes through danger unharmed. */
public final class Hero extends Actor {
    public static final int HEARTS = 5;

    /** In pixels a second, like every speed here. */
    public static final double SPEED = 60;

    private static final double DASH_SPEED = 170;
    private static final double DASH_TIME = 0.2;
    private static final double DASH_REST = 0.65;
    private static final double SWING_REST = 0.3;
    private static final double JAR_TIME = 1;
    private static final double REEL_SPEED = 90;
    private static final double REEL_TIME = 0.14;
    private static final double MERCY_TIME = 1.3;

    /** A press that comes this much too early still counts. */
    private static final double PATIENCE = 0.15;

    /** How far she steps aside to get round a corner that she has only just caught. */
    private static final int SIDESTEP = 5;

    /** How far apart two heroes can go, across and down, so that one screen holds both. */
    private static final double LEASH_X = 136;

    private static final double LEASH_Y = 84;

    private static final double REVIVE_REACH = 15;
    private static final double REVIVE_TIME = 1.5;
    private static final int REVIVED_HEARTS = 2;

    /** How her visit to this floor stands. */
    public enum Fate {
        PLAYING,
        ESCAPED,
        FALLEN
    }

    private final Countdown swingWish = new Countdown();
    private final Countdown swingRest = new Countdown();
    private final Countdown dashRest = new Countdown();
    private final Countdown jar = new Countdown();
    private final Countdown mercy = new Countdown();

    /** A dash or a recoil, during which she does not steer. */
    private final Countdown rush = new Countdown();

    private double rushX;
    private double rushY;
    private boolean dashing;
    private Intent intent = Intent.REST;
    private Facing facing = Facing.RIGHT;
    private Fate fate = Fate.PLAYING;
    private int hearts;
    private double revived;
    private @Nullable Facing current;
    private @Nullable Paths paths;
    private double pathsStaleAt;

    Hero(Dungeon dungeon, double x, double y, int hearts) {
        super(dungeon, x, y);
        this.hearts = hearts;
    }

    @Override
    public void update(double elapsed) {
        if (fate == Fate.FALLEN) revive(elapsed);
        if (fate != Fate.PLAYING) return;
        jar.update(elapsed);
        swingWish.update(elapsed);
        swingRest.update(elapsed);
        dashRest.update(elapsed);
        mercy.update(elapsed);
        dashing &= rush.isRunning();

        if (!rush.isRunning()) turn();
        if (intent.sword()) swingWish.start(PATIENCE);
        if (swingWish.isRunning() && canSwing()) swing();
        if (intent.dash() && canDash()) dash();

        // A long step may hold the end of a rush and then some walking.
        double rushed = Math.min(elapsed, rush.remaining());
        rush.update(elapsed);
        move(rushX * rushed, rushY * rushed, Maze.LOW);
        walk(SPEED * (elapsed - rushed));
        double drift = Current.SPEED * (elapsed - rushed);
        if (current != null) move(current.dx * drift, current.dy * drift, Maze.LOW);
        current = null;
        keepNear(partner());
    }

    public Facing facing() {
        return facing;
    }

    public Fate fate() {
        return fate;
    }

    public int hearts() {
        return hearts;
    }

    /** From 0 as she falls to 1 as her partner gets her up. */
    public double revived() {
        return revived;
    }

    /** Whether her sword has just rung off a shield, and she cannot swing or dash yet. */
    public boolean isJarred() {
        return jar.isRunning() && fate == Fate.PLAYING;
    }

    public boolean isSecond() {
        return this != dungeon.hero();
    }

    public boolean isWalking() {
        return fate == Fate.PLAYING && (intent.dx() != 0 || intent.dy() != 0);
    }

    public boolean isDashing() {
        return dashing && fate == Fate.PLAYING;
    }

    /** Whether she was hurt a moment ago, and cannot be hurt again yet. */
    public boolean isRecovering() {
        return mercy.isRunning() && fate == Fate.PLAYING;
    }

    public boolean canSwing() {
        return !swingRest.isRunning() && !jar.isRunning();
    }

    public boolean canDash() {
        return !dashRest.isRunning() && !jar.isRunning();
    }

    /** The ways to her, which all her enemies share. They are found again a few times a second. */
    Paths paths() {
        if (paths == null || age() >= pathsStaleAt) {
            paths = dungeon.maze.feet.pathsTo(dungeon.maze.feet.cellAt(x, y));
            pathsStaleAt = age() + 0.25;
        }
        return paths;
    }

    void intend(Intent next) {
        // Starting a diagonal from a whole pixel makes both axes tick together, so the view does not zigzag.
        if (next.dx() * next.dy() != 0 && intent.dx() * intent.dy() == 0) {
            x = Math.rint(x);
            y = Math.rint(y);
        }
        intent = next;
    }

    /** Takes a heart and throws her back, unless she is out of harm's way. Says which. */
    boolean hurt(Actor by) {
        if (fate != Fate.PLAYING || dashing || mercy.isRunning()) return false;
        hearts--;
        mercy.start(MERCY_TIME);
        rush(x - by.x(0), y - by.y(0), REEL_SPEED, REEL_TIME);
        if (hearts == 0) fate = Fate.FALLEN;
        if (hearts > 0) dungeon.announce(new Event.HeroHurt(x, y));
        else if (dungeon.fate() == Fate.PLAYING) dungeon.announce(new Event.HeroDowned(x, y));
        else dungeon.announce(new Event.HeroDied(x, y));
        return true;
    }

    void throwClearOf(Actor by) {
        if (distanceTo(by) < 2 * Sword.REACH) rush(x - by.x, y - by.y, DASH_SPEED, DASH_TIME);
    }

    void heal() {
        hearts = Math.min(dungeon.pack.hearts(), hearts + 1);
    }

    void jar() {
        jar.start(JAR_TIME);
    }

    /** Has her drift in her next update. */
    void sweep(Facing way) {
        current = way;
    }

    void escape() {
        fate = Fate.ESCAPED;
    }

    /** The other hero, or herself if she is alone. */
    private Hero partner() {
        return dungeon.heroes.get(isSecond() ? 0 : dungeon.heroes.size() - 1);
    }

    private void keepNear(Hero partner) {
        double keptX = Motion.clamp(x, partner.x - LEASH_X, partner.x + LEASH_X);
        double keptY = Motion.clamp(y, partner.y - LEASH_Y, partner.y + LEASH_Y);
        move(keptX - x, keptY - y, Maze.LOW);
    }

    private void revive(double elapsed) {
        if (partner().fate != Fate.PLAYING || distanceTo(partner()) > REVIVE_REACH) return;
        revived += elapsed / REVIVE_TIME;
        if (revived < 1) return;
        revived = 0;
        hearts = REVIVED_HEARTS;
        fate = Fate.PLAYING;
        rush.stop();
        dungeon.announce(new Event.HeroRose(x, y));
    }

    /** On a diagonal she keeps looking the way she was, if that is part of it. */
    private void turn() {
        if (isWalking() && intent.dx() * facing.dx + intent.dy() * facing.dy <= 0) {
            facing = Facing.of(intent.dx(), intent.dy());
        }
    }

    private void walk(double far) {
        int dx = intent.dx();
        int dy = intent.dy();
        if (dx != 0 && dy != 0) {
            move(dx * far / Math.sqrt(2), dy * far / Math.sqrt(2), Maze.LOW);
        } else if (!move(dx * far, dy * far, Maze.LOW)) {
            for (int side = -1; side <= 1; side += 2) {
                if (fits(x + dx + dy * side * SIDESTEP, y + dy + dx * side * SIDESTEP, Maze.LOW)) {
                    double aside = side * Math.min(far, SIDESTEP);
                    move(dy * aside, dx * aside, Maze.LOW);
                    return;
                }
            }
        }
    }

    private void swing() {
        swingWish.stop();
        swingRest.start(SWING_REST);
        world().add(new Sword(this));
        dungeon.announce(new Event.Swung(x, y));
    }

    private void dash() {
        dashing = true;
        dashRest.start(dungeon.pack.has(Upgrade.BOOTS) ? DASH_REST / 2 : DASH_REST);
        rush(isWalking() ? intent.dx() : facing.dx, isWalking() ? intent.dy() : facing.dy, DASH_SPEED, DASH_TIME);
        dungeon.announce(new Event.Dashed(x, y));
    }

    private void rush(double dx, double dy, double speed, double seconds) {
        double length = length(dx, dy);
        rushX = length == 0 ? 0 : speed * dx / length;
        rushY = length == 0 ? 0 : speed * dy / length;
        rush.start(seconds);
    }
}
