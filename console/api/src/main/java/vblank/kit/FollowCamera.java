package vblank.kit;

import org.jspecify.annotations.Nullable;
import vblank.api.Screen;

/**
 * A camera that keeps a hero in the middle of the screen, and steady while it walks.
 *
 * <pre>{@code
 * FollowCamera camera = new FollowCamera().deadZone(24, 16).lag(0.1).within(new Rect(0, 0, 640, 240));
 *
 * camera.follow(hero, console.elapsed());
 *
 * screen.camera(camera.x(), camera.y());
 * }</pre>
 */
public final class FollowCamera {
    private Rect view = new Rect(0, 0, Screen.WIDTH, Screen.HEIGHT);
    private @Nullable Rect world;
    private double zoneWidth;
    private double zoneHeight;
    private double lag;
    private final Edge left = new Edge();
    private final Edge top = new Edge();

    /** A camera at (0, 0) that follows at once and goes anywhere. */
    public FollowCamera() {}

    /** Lets the hero move within a box of this size in the middle of the screen before the camera moves. */
    public FollowCamera deadZone(double width, double height) {
        zoneWidth = Math.max(0, Require.finite("A dead zone's width", width));
        zoneHeight = Math.max(0, Require.finite("A dead zone's height", height));
        return this;
    }

    /** Makes the camera take this many seconds to close half of the distance, at any tick rate. */
    public FollowCamera lag(double seconds) {
        lag = Require.seconds("A camera's lag", seconds);
        return this;
    }

    /** Never shows what is outside this part of the world. One that is smaller than the screen is centred. */
    public FollowCamera within(Rect world) {
        this.world = Require.finite("A camera's world", world);
        jumpTo(view.centreX(), view.centreY());
        return this;
    }

    /** Moves towards the centre of a box for this many seconds. Call it once an update. */
    public void follow(Rect hero, double seconds) {
        left.steadies = true;
        top.steadies = true;
        follow(hero.centreX(), hero.centreY(), hero.x(), hero.y(), seconds);
    }

    /** Moves towards a point. A hero of an odd size is steady only if the camera follows its box. */
    public void follow(double x, double y, double seconds) {
        follow(x, y, x, y, seconds);
    }

    /** Centres a point at once, as at the start of a level. */
    public void jumpTo(double x, double y) {
        view = viewAround(x, y);
        left.jump(view.x(), x);
        top.jump(view.y(), y);
    }

    /** The left edge of the view in whole pixels, for {@link Screen#camera}. It suits a hero drawn at {@code (int) x}. */
    public int x() {
        return (int) left.pixel;
    }

    /** The top edge of the view. */
    public int y() {
        return (int) top.pixel;
    }

    /** The part of the world that is in view. */
    public Rect view() {
        return view;
    }

    private void follow(double x, double y, double heroX, double heroY, double seconds) {
        double share = lag == 0 ? 1 : 1 - StrictMath.pow(0.5, Require.seconds("A camera's step", seconds) / lag);
        double goalX = Motion.clamp(view.centreX(), x - zoneWidth / 2, x + zoneWidth / 2);
        double goalY = Motion.clamp(view.centreY(), y - zoneHeight / 2, y + zoneHeight / 2);
        Rect next = viewAround(Motion.blend(view.centreX(), goalX, share), Motion.blend(view.centreY(), goalY, share));
        Rect least = viewAround(-Double.MAX_VALUE, -Double.MAX_VALUE);
        Rect most = viewAround(Double.MAX_VALUE, Double.MAX_VALUE);
        left.move(view.x(), next.x(), heroX, least.x(), most.x());
        top.move(view.y(), next.y(), heroY, least.y(), most.y());
        view = next;
    }

    private Rect viewAround(double centreX, double centreY) {
        double x = Require.finite("A camera's x", centreX) - Screen.WIDTH / 2.0;
        double y = Require.finite("A camera's y", centreY) - Screen.HEIGHT / 2.0;
        if (world != null) {
            x = confined(x, world.x(), world.width() - Screen.WIDTH);
            y = confined(y, world.y(), world.height() - Screen.HEIGHT);
        }
        return new Rect(x, y, Screen.WIDTH, Screen.HEIGHT);
    }

    private static double confined(double edge, double least, double room) {
        return room < 0 ? least + room / 2 : Motion.clamp(edge, least, least + room);
    }

    /**
     * Rounds one edge of the view to a pixel. If the hero and the edge are each rounded alone, they step at different
     * moments, and the hero shakes. So this rounds the hero's place on the screen, and the edge steps with the hero.
     */
    private static final class Edge {
        private static final double STILL = 1e-9;

        double pixel;

        /** Until the hero is between pixels or has gone to and fro, rounding down is steady, and is exact. */
        boolean steadies;

        private double place;
        private double lastStep;
        private boolean turnedBack;

        void jump(double edge, double hero) {
            pixel = Math.floor(edge);
            place = Math.floor(hero) - pixel;
            lastStep = 0;
            turnedBack = false;
        }

        void move(double from, double to, double hero, double least, double most) {
            double heroPixel = Math.floor(hero);
            double plainStep = heroPixel - Math.floor(to) - place;
            steadies |= hero != heroPixel || (turnedBack && plainStep == -lastStep);
            if (!steadies || to == least || to == most) {
                pixel = Math.floor(to);
            } else if (Math.abs(to - from) > STILL) {
                double step = Math.ceil(hero - to - 0.5 - STILL) - place;
                if (step * lastStep < 0) step -= Math.signum(step); // One pixel back the other way is only rounding.
                double wanted = Motion.clamp(heroPixel - place - step, Math.floor(least), Math.floor(most));
                pixel = to > from ? Math.max(pixel, wanted) : Math.min(pixel, wanted);
            }
            double step = heroPixel - pixel - place;
            if (step != 0) {
                turnedBack = Math.abs(step) == 1 && step == -lastStep;
                lastStep = step;
                place += step;
            }
        }
    }
}
