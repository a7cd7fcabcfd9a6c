package vblank.kit;

import org.jspecify.annotations.Nullable;
import vblank.api.Screen;

/**
 * A camera that keeps a point in the middle of the screen.
 *
 * <pre>{@code
 * FollowCamera camera = new FollowCamera().deadZone(24, 16).lag(0.1).within(new Rect(0, 0, 640, 240));
 *
 * camera.follow(hero.centreX(), hero.centreY(), console.elapsed());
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

    /** A camera at (0, 0) that follows at once and goes anywhere. */
    public FollowCamera() {}

    /** Lets the point move within a box of this size in the middle of the screen before the camera moves. */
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

    /** Moves towards a point for this many seconds. Call it once an update. */
    public void follow(double x, double y, double seconds) {
        double share = lag == 0 ? 1 : 1 - StrictMath.pow(0.5, Require.seconds("A camera's step", seconds) / lag);
        double goalX = Motion.clamp(view.centreX(), x - zoneWidth / 2, x + zoneWidth / 2);
        double goalY = Motion.clamp(view.centreY(), y - zoneHeight / 2, y + zoneHeight / 2);
        jumpTo(Motion.blend(view.centreX(), goalX, share), Motion.blend(view.centreY(), goalY, share));
    }

    /** Centres a point at once, as at the start of a level. */
    public void jumpTo(double x, double y) {
        double left = Require.finite("A camera's x", x) - Screen.WIDTH / 2.0;
        double top = Require.finite("A camera's y", y) - Screen.HEIGHT / 2.0;
        if (world != null) {
            left = confined(left, world.x(), world.width() - Screen.WIDTH);
            top = confined(top, world.y(), world.height() - Screen.HEIGHT);
        }
        view = new Rect(left, top, Screen.WIDTH, Screen.HEIGHT);
    }

    /** The left edge of the view, for {@link Screen#camera}. It is rounded down, as an {@code (int)} cast rounds a hero. */
    public int x() {
        return (int) Math.floor(view.x());
    }

    /** The top edge of the view. */
    public int y() {
        return (int) Math.floor(view.y());
    }

    /** The part of the world that is in view. */
    public Rect view() {
        return view;
    }

    private static double confined(double edge, double least, double room) {
        return room < 0 ? least + room / 2 : Motion.clamp(edge, least, least + room);
    }
}
