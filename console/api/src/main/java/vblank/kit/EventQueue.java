package vblank.kit;

import java.util.Objects;
import java.util.function.Consumer;
import vblank.api.Watchable;

/**
 * Carries news from senders to any number of listeners, neither knowing of the other. Sending returns at once; the
 * listeners hear, first in and first out, when the game calls {@link #dispatch}, once an update.
 *
 * <pre>{@code
 * record EnemyDied(int points) {}
 *
 * EventQueue events = new EventQueue();
 * events.subscribe(EnemyDied.class, died -> score += died.points());
 * events.once(EnemyDied.class, died -> hint = "Press B to take the loot");
 *
 * events.send(new EnemyDied(50));
 * events.dispatch();
 * }</pre>
 *
 * <p>Any object is an event, and records make good ones. One that nobody hears is discarded. A full queue refuses the
 * new event: the send returns false, and {@link #refused} counts it.
 */
public final class EventQueue implements Watchable {
    /** The capacity of a queue made without one. */
    public static final int DEFAULT_CAPACITY = 1024;

    /** The largest capacity. */
    public static final int MAX_CAPACITY = RingBuffer.MAX_CAPACITY;

    private final RingBuffer<Object> ring;
    private final DelayWheel delayed = new DelayWheel();
    private final Roster<Subscription> listeners = new Roster<>(Subscription::ticket);
    private final Roster<Subscription>.Walk audience = listeners.iterator();
    private final MergeSet mergeable = new MergeSet();

    /** How many events at the front of the ring belong to the dispatch in progress. */
    private int batch;

    private boolean dispatching;
    private long ticketsIssued;
    private long heard;
    private long unheard;
    private long merged;
    private long refused;

    /** Makes a queue with room for {@link #DEFAULT_CAPACITY} events. */
    public EventQueue() {
        this(DEFAULT_CAPACITY);
    }

    /** Makes a queue with room for this many events, delayed ones included: from 1 to {@link #MAX_CAPACITY}. */
    public EventQueue(int capacity) {
        ring = new RingBuffer<>(Require.between("An event queue's capacity", capacity, 1, MAX_CAPACITY));
    }

    /**
     * Has a listener hear every event of a class or interface, subclasses included. Listeners hear an event in the
     * order in which they subscribed. One that subscribes during a dispatch starts with the following event.
     */
    public <T> Subscription subscribe(Class<T> type, Consumer<? super T> listener) {
        return enrol(type, listener, false);
    }

    /** Like {@link #subscribe}, for the first such event only. */
    public <T> Subscription once(Class<T> type, Consumer<? super T> listener) {
        return enrol(type, listener, true);
    }

    /** Queues an event for the next dispatch, or returns false if the queue is full. */
    public boolean send(Object event) {
        return sendAfter(0, event);
    }

    /**
     * Queues an event to arrive this many dispatches later than {@link #send} would have it, or returns false if the
     * queue is full. Events that fall due together arrive in the order in which they were sent.
     */
    public boolean sendAfter(int updates, Object event) {
        Objects.requireNonNull(event, "An event cannot be null");
        if (updates < 0) throw new IllegalArgumentException("A delay must be 0 updates or more, not " + updates);
        if (size() == capacity()) {
            refused++;
            return false;
        }
        if (updates == 0) return ring.offer(event);
        delayed.add(updates, event);
        return true;
    }

    /**
     * Like {@link #send}, except that equal events sent this way for the same dispatch become one, in the place of the
     * first. A merged event needs no room and counts as sent. Records are equal when their components are.
     */
    public boolean sendMerged(Object event) {
        int hash = Objects.requireNonNull(event, "An event cannot be null").hashCode();
        if (mergeable.contains(event, hash)) {
            merged++;
            return true;
        }
        if (!send(event)) return false;
        mergeable.add(event, hash);
        return true;
    }

    /**
     * Delivers the events that are due. What listeners send meanwhile waits for the next dispatch, so feedback cannot
     * lock up a frame. If a listener throws, that event goes no further and those behind it stay queued.
     */
    public void dispatch() {
        if (dispatching) {
            throw new IllegalStateException("A listener cannot call dispatch: what it sends waits for the next one");
        }
        dispatching = true;
        try {
            batch = ring.size();
            mergeable.clear();
            // Events due next time join the ring now: behind this batch, and ahead of all that is sent after them.
            delayed.turn(ring);
            while (batch > 0) {
                batch--;
                deliver(Objects.requireNonNull(ring.poll()));
            }
        } finally {
            dispatching = false;
        }
    }

    /** Discards every waiting event, delayed ones included. The listeners stay. */
    public void clear() {
        while (!ring.isEmpty()) ring.poll();
        delayed.clear();
        mergeable.clear();
        batch = 0;
    }

    /** How many events are waiting, delayed ones included. */
    public int size() {
        return ring.size() + delayed.size();
    }

    /** The most events that can wait. */
    public int capacity() {
        return ring.capacity();
    }

    /** How many sends have found the queue full. */
    public long refused() {
        return refused;
    }

    @Override
    public String status() {
        return size() + " of " + capacity() + " waiting, " + listeners.size() + " listening\n"
                + heard + " heard, " + unheard + " unheard\n"
                + merged + " merged, " + refused + " refused";
    }

    private <T> Subscription enrol(Class<T> type, Consumer<? super T> listener, boolean once) {
        Objects.requireNonNull(type, "Name the type of event, as in EnemyDied.class");
        Objects.requireNonNull(listener, "A listener cannot be null");
        if (type.isPrimitive()) {
            throw new IllegalArgumentException(
                    "No event is ever of type " + type + ": subscribe to its wrapper, such as Integer.class");
        }
        Subscription subscription =
                new Subscription(listeners, ticketsIssued++, type, event -> listener.accept(type.cast(event)), once);
        listeners.add(subscription);
        return subscription;
    }

    private void deliver(Object event) {
        boolean anyone = false;
        audience.restart();
        while (audience.hasNext()) anyone |= audience.next().hear(event);
        if (anyone) heard++;
        else unheard++;
    }
}
