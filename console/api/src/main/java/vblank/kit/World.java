package vblank.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import vblank.api.Screen;
import vblank.api.Watchable;

/**
 * A collection of {@link Entity entities}, of types it does not know, that updates each once a step.
 *
 * <pre>{@code
 * World world = new World();
 * Hero hero = world.add(new Hero());
 *
 * world.update(console.elapsed());
 * for (Skeleton skeleton : world.all(Skeleton.class)) {
 *     if (hero.sword().overlaps(skeleton.body())) skeleton.remove();
 * }
 *
 * world.draw(screen);
 * }</pre>
 *
 * <p>Adding and removing are safe at any time, and show at once in look-ups and drawing. An entity added during a step
 * first acts in the next. One removed during a step acts no more, and no other skips a turn or takes two.
 */
public final class World implements Watchable {
    /** The most entities that one world holds. */
    public static final int MAX_ENTITIES = 1 << 20;

    private record Kind(Class<?> type, Roster<Entity> members) {}

    private final Roster<Entity> everyone = newRoster();
    private final Roster<Entity>.Walk turns = everyone.iterator();
    private final DrawOrder drawOrder = new DrawOrder(everyone);

    /** A roster for each type ever looked up, so that finding the hero among a thousand bolts takes no search. */
    private final List<Kind> kinds = new ArrayList<>();

    private long ticketsIssued;
    private boolean updating;

    /** Makes an empty world. */
    public World() {}

    /**
     * Adds an entity after all the others, and returns it.
     *
     * @throws IllegalStateException if it is already in a world, or this one holds {@link #MAX_ENTITIES}
     */
    public <E extends Entity> E add(E entity) {
        Entity joining = Objects.requireNonNull(entity, "A world cannot hold null");
        if (joining.isInWorld()) {
            throw new IllegalStateException("This " + joining.getClass().getName()
                    + " is already in a world: remove it first, or make another");
        }
        if (size() == MAX_ENTITIES) {
            throw new IllegalStateException(
                    "The world is full, with " + MAX_ENTITIES + " entities: remove those that have done their job");
        }
        joining.setTicket(this, ticketsIssued++);
        everyone.add(joining);
        for (int index = 0; index < kinds.size(); index++) {
            Kind kind = kinds.get(index);
            if (kind.type().isInstance(joining)) kind.members().add(joining);
        }
        joining.onAdded();
        return entity;
    }

    /** Removes an entity, or returns false if it is not in this world. */
    public boolean remove(Entity entity) {
        if (!contains(entity)) return false;
        entity.setTicket(this, Roster.NO_TICKET);
        everyone.oneLeft();
        for (int index = 0; index < kinds.size(); index++) {
            Kind kind = kinds.get(index);
            if (kind.type().isInstance(entity)) kind.members().oneLeft();
        }
        entity.onRemoved();
        return true;
    }

    /** Removes all the entities that are here now. */
    public void clear() {
        for (Entity entity : everyone) remove(entity);
    }

    /** Takes one step of this many seconds: updates each entity in the order in which they were added. */
    public void update(double elapsed) {
        Require.seconds("A step", elapsed);
        if (updating) throw new IllegalStateException("An entity cannot call update on its own world");
        updating = true;
        try {
            turns.restart();
            while (turns.hasNext()) turns.next().update(elapsed);
        } finally {
            updating = false;
        }
    }

    /** Draws each entity, from the lowest {@link Entity#layer} to the highest. */
    public void draw(Screen screen) {
        drawOrder.draw(this, screen);
    }

    /**
     * The entities of a class or interface, subclasses included, in the order in which they were added. A loop over
     * them may add and remove: it skips those that have left and does not reach those that have joined since it began.
     */
    @SuppressWarnings("unchecked") // A kind's roster holds only instances of its type.
    public <T> Iterable<T> all(Class<T> type) {
        return (Iterable<T>) membersOf(type);
    }

    /** The same entities as {@link #all}, in a new list that is yours to sort, stream or pick from. */
    public <T> List<T> list(Class<T> type) {
        List<T> list = new ArrayList<>(count(type));
        for (T entity : all(type)) list.add(entity);
        return list;
    }

    /** The entity of this type that has been here longest. */
    public <T> Optional<T> first(Class<T> type) {
        return Optional.ofNullable(type.cast(membersOf(type).first()));
    }

    /** How many entities are of this type. */
    public int count(Class<?> type) {
        return membersOf(type).size();
    }

    /** Whether the entity is in this world now. */
    public boolean contains(Entity entity) {
        return entity.ticketFor(this) != Roster.NO_TICKET;
    }

    /** How many entities there are. */
    public int size() {
        return everyone.size();
    }

    @Override
    public String status() {
        return size() + " in the world\n" + ticketsIssued + " added, " + (ticketsIssued - size()) + " removed";
    }

    private Roster<Entity> membersOf(Class<?> type) {
        Objects.requireNonNull(type, "Name the type to look for, as in Skeleton.class");
        for (int index = 0; index < kinds.size(); index++) {
            if (kinds.get(index).type() == type) return kinds.get(index).members();
        }
        Roster<Entity> members = newRoster();
        for (Entity entity : everyone) {
            if (type.isInstance(entity)) members.add(entity);
        }
        kinds.add(new Kind(type, members));
        return members;
    }

    private Roster<Entity> newRoster() {
        return new Roster<>(entity -> entity.ticketFor(this));
    }
}
