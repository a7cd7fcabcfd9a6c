package vblank.kit;

import org.jspecify.annotations.Nullable;
import vblank.api.Screen;

/**
 * One thing in a {@link World}, which moves itself on a step at a time. An entity that needs the pad or the sound chip
 * takes the console in its constructor.
 *
 * <pre>{@code
 * class Bolt extends Entity {
 *     double x;
 *
 *     public void update(double elapsed) {
 *         x += 90 * elapsed;
 *         if (x > Screen.WIDTH) remove();
 *     }
 *
 *     public void draw(Screen screen) {
 *         screen.fillRect((int) x, 60, 4, 1, Palette.YELLOW);
 *     }
 * }
 * }</pre>
 */
public abstract class Entity {
    private @Nullable World world;
    private long ticket = Roster.NO_TICKET;

    /** Makes an entity that is in no world yet. */
    protected Entity() {}

    /** Moves the entity on by this many seconds. It may add and remove entities, itself included. */
    public abstract void update(double elapsed);

    /** Draws the entity. Unless this is overridden, it is invisible. */
    public void draw(Screen screen) {}

    /**
     * Higher layers are drawn over lower ones; within a layer, later arrivals over earlier ones. Asked once a frame, so
     * returning {@code y} puts what is nearer in front.
     */
    public int layer() {
        return 0;
    }

    /** Called just after the entity has joined a world. */
    protected void onAdded() {}

    /** Called just after the entity has left its world: the place to cancel its subscriptions. */
    protected void onRemoved() {}

    /**
     * The world that the entity is in, or was last in: it can still drop its loot after {@link #remove}.
     *
     * @throws IllegalStateException if it has never been added to one
     */
    public final World world() {
        if (world == null) {
            throw new IllegalStateException(getClass().getName()
                    + " has no world yet: call world.add(...) first, or move this from its constructor to onAdded()");
        }
        return world;
    }

    /** Whether the entity has been added to a world and not removed since. */
    public final boolean isInWorld() {
        return ticket != Roster.NO_TICKET;
    }

    /** Takes the entity out of its world at once. Does nothing if it is in none. */
    public final void remove() {
        if (world != null) world.remove(this);
    }

    final void setTicket(World issuer, long ticket) {
        this.world = issuer;
        this.ticket = ticket;
    }

    final long ticketFor(World issuer) {
        return world == issuer ? ticket : Roster.NO_TICKET;
    }
}
