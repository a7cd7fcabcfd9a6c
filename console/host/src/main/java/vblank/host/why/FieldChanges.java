package vblank.host.why;

import java.awt.Cursor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rewrite.Tracing;
import vblank.host.timeline.Rerun;
import vblank.machine.Machine;
import vblank.machine.model.Beam;

/**
 * When did this field change? The search reads it after every step. In the step that it finds, it reads it after every
 * store and call, so an array's element or a list's size is no harder than a field.
 *
 * <p>An object moves along its list as others leave. So where the path goes through a list, every member is followed.
 */
@SuppressWarnings("ReferenceEquality") // A cartridge's own equals must not run.
public final class FieldChanges extends StepSearch {
    /** The field of one member. */
    private static final class Track {
        final Deque<Sighting> stores = new ArrayDeque<>();

        @Nullable
        Object member;

        @Nullable
        Object value = Values.ABSENT;

        String text = Values.describe(Values.ABSENT);
        int firstIndex = -1;
        int index = -1;

        // Its last change, and its place in the list before and after that step.
        Optional<Step> changed = Optional.empty();
        String change = "";
        int indexBefore;
        int indexAfter;

        /** Takes the value, and says how it differs from the last, if it does. */
        Optional<String> see(@Nullable Object now) {
            boolean simple = Values.isSimple(now);
            if (simple
                    ? Objects.equals(now, value)
                    : now == value && Values.describe(now).equals(text)) {
                return Optional.empty();
            }
            String before = Values.isSimple(value) ? Values.describe(value) : text;
            value = now;
            text = Values.describe(now);
            return Optional.of(before + " \u2192 " + (before.equals(text) ? "another " : "") + text);
        }
    }

    private final List<String> path;

    /** Where in the path a list's index is, or -1. */
    private final int split;

    private int index;
    private List<Track> tracks = List.of();
    private Track subject = new Track();
    private final Map<Track, String> justChanged = new HashMap<>();
    private boolean entered;

    private FieldChanges(Rerun rerun, List<String> path, boolean backwards) {
        super(rerun, backwards);
        this.path = path;
        int at = path.size() - 2;
        while (at >= 0 && !(path.get(at).matches("\\[\\d+]") && Values.isCollection(find(path.subList(0, at))))) {
            at--;
        }
        split = at;
        index = at < 0 ? 0 : Values.index(path.get(at));
    }

    public static Reply ask(Rerun rerun, List<String> path, boolean backwards) {
        return ask(rerun, path, path, backwards, Cursor.NOW);
    }

    /** @param pathAtCursor the path while the run stands at the cursor's answer, which the list may have changed */
    private static Reply ask(
            Rerun rerun, List<String> path, List<String> pathAtCursor, boolean backwards, Cursor cursor) {
        FieldChanges search =
                new FieldChanges(rerun, rerun.now == cursor.standingAt() ? pathAtCursor : path, backwards);
        boolean isNumber = search.find(path) instanceof Number;
        Optional<Step> step = search.search(cursor.in(rerun));
        String note = backwards ? "It has not changed before this." : "It does not change after this.";
        Reply never = Reply.inWords(FieldTree.name(path), note, offers(path, pathAtCursor, cursor, cursor, isNumber));
        if (step.isEmpty()) {
            return never;
        }
        Track found = search.subject();
        rerun.use(Tracing.stores(rerun.rom.code(), search));
        search.index = found.indexAfter;
        search.lookAt(step.get());
        List<Sighting> stores = List.copyOf(search.atIndex().stores);
        // The value that it was made with is no change, and no reason to leave this moment.
        if (backwards && stores.isEmpty()) {
            return never;
        }
        long place = rerun.goTo(step.get().end() + 1);
        List<String> after = search.pathWith(found.indexAfter);
        Cursor earlier = new Cursor(place, step.get().start());
        Cursor later =
                new Cursor(place, Math.max(step.get().start() + 1, step.get().end()));
        return new Reply(
                FieldTree.name(after),
                found.change + " at " + Reply.time(step.get().end())
                        + (stores.isEmpty() ? ", when the cartridge was made." : "."),
                stores,
                stores.size() - 1,
                offers(after, search.pathWith(found.indexBefore), earlier, later, isNumber),
                new Reply.Nothing());
    }

    private static List<Reply.Offer> offers(
            List<String> path, List<String> before, Cursor earlier, Cursor later, boolean plots) {
        return List.of(
                        new Reply.Offer("Plot", again -> plot(again, path)),
                        new Reply.Offer("Earlier", again -> ask(again, path, before, true, earlier)),
                        new Reply.Offer("Later", again -> ask(again, path, path, false, later)))
                .subList(plots ? 0 : 1, 3);
    }

    /** A number at the end of every refresh of the run. */
    public static Reply plot(Rerun rerun, List<String> path) {
        List<Double> values = new ArrayList<>(Collections.nCopies((int) Beam.refresh(rerun.end), Double.NaN));
        rerun.expect(rerun.end);
        for (long start = 0; start < rerun.end; ) {
            long until = start == 0 ? rerun.firstStart() : rerun.stretchAfter(start);
            rerun.run(start, until, new Rerun.Watch() {
                private Machine machine = rerun.timeline().machine();

                @Override
                public void begin(Machine running) {
                    machine = running;
                }

                @Override
                public void refreshEnded(long refresh) {
                    Object value = Values.find(machine.cartridge().orElse(null), path);
                    if (value instanceof Number number && Values.isSimple(number)) {
                        values.set((int) refresh, number.doubleValue());
                    }
                }
            });
            start = until;
        }
        return new Reply(
                FieldTree.name(path),
                "Over the whole run. Click to go to a moment.",
                List.of(),
                0,
                offers(path, path, Cursor.NOW, Cursor.NOW, false),
                new Reply.Curve(values));
    }

    @Override
    void startCounting() {
        tracks = List.of();
        read();
        justChanged.clear();
        for (int i = 0; i < tracks.size(); i++) {
            tracks.get(i).firstIndex = i;
        }
        note(null);
        subject = atIndex();
    }

    /** Reads the field of every member, and adds those that differ to {@link #justChanged}. */
    private void read() {
        Object list = split < 0 ? Collections.singletonList(find(List.of())) : find(path.subList(0, split));
        Object[] members = split < 0 || Values.isCollection(list)
                ? ((Collection<?>) Objects.requireNonNull(list)).toArray()
                : new Object[0];
        boolean same = members.length == tracks.size();
        for (int i = 0; same && i < members.length; i++) {
            same = members[i] == tracks.get(i).member;
        }
        if (!same) {
            follow(members);
        }
        List<String> rest = path.subList(split + 1, path.size());
        for (Track track : tracks) {
            track.see(Values.find(track.member, rest)).ifPresent(change -> justChanged.put(track, change));
        }
    }

    /** A member keeps its track wherever it moves. A newcomer takes over from one that has left its place. */
    private void follow(Object[] members) {
        IdentityHashMap<@Nullable Object, Track> left = new IdentityHashMap<>();
        tracks.forEach(track -> left.put(track.member, track));
        List<@Nullable Track> stayed = Arrays.stream(members).map(left::remove).toList();
        List<Track> next = new ArrayList<>();
        for (int i = 0; i < members.length; i++) {
            Track track =
                    stayed.get(i) == null && i < tracks.size() ? left.remove(tracks.get(i).member) : stayed.get(i);
            next.add(track == null ? new Track() : track);
            next.get(i).member = members[i];
        }
        tracks = next;
    }

    @Override
    void stepEnded(Step step) {
        read();
        note(step);
    }

    /** Gives the changes that have been read to a step. */
    private void note(@Nullable Step step) {
        for (int i = 0; i < tracks.size(); i++) {
            Track track = tracks.get(i);
            String change = justChanged.isEmpty() ? null : justChanged.remove(track);
            if (change != null) {
                track.changed = Optional.ofNullable(step);
                track.change = change;
                track.indexBefore = track.index < 0 ? i : track.index;
                track.indexAfter = i;
            }
            track.index = i;
        }
    }

    @Override
    Optional<Step> hit() {
        return subject().changed;
    }

    @Override
    void passedOver() {
        int other = backwards ? subject().firstIndex : tracks.indexOf(subject);
        index = other >= 0 ? other : backwards || split < 0 ? index : Integer.MAX_VALUE;
    }

    @Override
    public boolean reached(boolean entering) {
        entered = entering;
        if (looking) {
            read();
        }
        return looking && !justChanged.isEmpty();
    }

    @Override
    public void locals(Map<String, @Nullable Object> values) {
        Sighting seen = sighting("", entered ? Map.of() : values);
        List<StackTraceElement> stack =
                seen.stack().stream().skip(entered ? 1 : 0).toList();
        justChanged.forEach((track, change) -> {
            if (track.stores.size() == MOST) {
                track.stores.removeFirst();
            }
            if (!stack.isEmpty()) {
                track.stores.add(new Sighting(change, stack, seen.values(), Optional.empty()));
            }
        });
        justChanged.clear();
    }

    /** The path names a member at the end of a stretch that is searched backwards, and otherwise at its start. */
    private Track subject() {
        return backwards ? atIndex() : subject;
    }

    private Track atIndex() {
        return index < tracks.size() ? tracks.get(index) : new Track();
    }

    private @Nullable Object find(List<String> names) {
        return Values.find(machine.cartridge().orElse(null), names);
    }

    private List<String> pathWith(int place) {
        List<String> moved = new ArrayList<>(path);
        if (split >= 0) {
            moved.set(split, "[" + place + "]");
        }
        return moved;
    }
}
