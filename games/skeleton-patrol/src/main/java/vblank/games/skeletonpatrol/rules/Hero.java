package vblank.games.skeletonpatrol.rules;

import vblank.kit.Countdown;

/** The player: she walks, swings a sword, and dashes through danger unharmed. */
public final class Hero extends Actor {
    public static final int MAX_HEARTS = 5;

    /** In pixels a second, like every speed here. */
    public static final double SPEED = 60;

    private static final double DASH_SPEED = 170;
    private static final double DASH_TIME = 0.2;
    private static final double DASH_REST = 0.65;
    private static final double SWING_REST = 0.3;
    private static final double REEL_SPEED = 90;
    private static final double REEL_TIME = 0.14;
    private static final double MERCY_TIME = 1.3;

    /** A press that comes this much too early still counts. */
    private static final double PATIENCE = 0.15;

    /** How far she steps aside to get round a corner that she has only just caught. */
    private static final int SIDESTEP = 5;

    /** How her visit to this floor stands. */
    public enum Fate {
        PLAYING,
        ESCAPED,
        FALLEN
    }

    private final Countdown swingWish = new Countdown();
    private final Countdown swingRest = new Countdown();
    private final Countdown dashRest = new Countdown();
    private final Countdown mercy = new Countdown();

    /** A dash or a recoil, during which she does not steer. */
    private final Countdown rush = new Countdown();

    private double rushX;
    private double rushY;
    private boolean dashing;
    private Intent intent = Intent.REST;
    private Facing facing = Facing.RIGHT;
    private Fate fate = Fate.PLAYING;
    private int hearts = MAX_HEARTS;
    private int keys;

    Hero(Dungeon dungeon, double x, double y) {
        super(dungeon, x, y);
    }

    @Override
    public void update(double elapsed) {
        if (fate != Fate.PLAYING) return;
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

    public int keys() {
        return keys;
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
        return !swingRest.isRunning();
    }

    public boolean canDash() {
        return !dashRest.isRunning();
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
        dungeon.announce(hearts == 0 ? new Event.HeroDied(x, y) : new Event.HeroHurt(x, y));
        return true;
    }

    void heal() {
        hearts = Math.min(MAX_HEARTS, hearts + 1);
    }

    void takeKey() {
        keys++;
    }

    boolean spendKey() {
        if (keys == 0) return false;
        keys--;
        return true;
    }

    void escape() {
        if (fate != Fate.PLAYING) return;
        fate = Fate.ESCAPED;
        dungeon.announce(new Event.FloorCleared(x, y, dungeon.time(), hearts));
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
        world().add(new Sword(dungeon, facing));
        dungeon.announce(new Event.Swung(x, y));
    }

    private void dash() {
        dashing = true;
        dashRest.start(DASH_REST);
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
