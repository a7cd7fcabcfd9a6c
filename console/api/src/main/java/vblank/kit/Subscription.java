package vblank.kit;

import java.util.function.Consumer;

/**
 * A listener's place in an {@link EventQueue}. Keep it only if the listener is to stop hearing some day.
 *
 * <pre>{@code
 * Subscription scoring = events.subscribe(EnemyDied.class, died -> score += died.points());
 *
 * scoring.cancel();
 * }</pre>
 */
public final class Subscription {
    private final Roster<Subscription> roster;
    private final Class<?> type;
    private final Consumer<Object> listener;
    private final boolean once;
    private long ticket;

    Subscription(Roster<Subscription> roster, long ticket, Class<?> type, Consumer<Object> listener, boolean once) {
        this.roster = roster;
        this.ticket = ticket;
        this.type = type;
        this.listener = listener;
        this.once = once;
    }

    /** Stops the listener hearing anything more, even in the middle of a dispatch. Cancelling again does nothing. */
    public void cancel() {
        if (!isActive()) return;
        ticket = Roster.NO_TICKET;
        roster.oneLeft();
    }

    /** Whether the listener is still listening. */
    public boolean isActive() {
        return ticket != Roster.NO_TICKET;
    }

    long ticket() {
        return ticket;
    }

    /** Passes the event on if it is of the listener's type, and says whether it was. */
    boolean hear(Object event) {
        if (!type.isInstance(event)) return false;
        if (once) cancel();
        listener.accept(event);
        return true;
    }
}
