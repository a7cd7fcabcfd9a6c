package vblank.host.why;

import java.awt.Cursor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.profile.SourceLine;
import vblank.cartridge.rewrite.Code;
import vblank.cartridge.rewrite.Tracing;
import vblank.host.timeline.Rerun;
import vblank.machine.Machine;
import vblank.machine.model.Beam;
import vblank.machine.model.Fault;

/** When did this line run? And what were the values just before a fault, which is the last time that its line ran? */
public final class LineRuns extends StepSearch {
    /** The end of the JVM's message for a null. */
    private static final Pattern NULL = Pattern.compile("because \"([^\"]+)\" is null");

    private final int most;
    private final List<Sighting> sightings = new ArrayList<>();
    private Optional<Step> hit = Optional.empty();
    private long runsInHit;
    private long runs;
    private long lastRunDot;

    private LineRuns(Rerun rerun, boolean backwards, int most) {
        super(rerun, backwards);
        this.most = most;
    }

    /** The source file's path has slashes, and may begin with any folders. */
    public static Reply ask(Rerun rerun, String path, int line, boolean backwards) {
        return ask(rerun, path, line, backwards, Cursor.NOW);
    }

    private static Reply ask(Rerun rerun, String path, int line, boolean backwards, Cursor cursor) {
        String title = path.substring(path.lastIndexOf('/') + 1) + ":" + line;
        LineRuns search = new LineRuns(rerun, backwards, MOST);
        if (!search.trace(path, line, Tracing.Places.RUNS)) {
            return Reply.inWords(title, "This line has no code to run.", List.of());
        }
        Optional<Step> step = search.find(cursor.in(rerun));
        long place = step.map(found -> rerun.goTo(found.end() + 1)).orElse(rerun.now);
        Cursor before = step.map(found -> new Cursor(place, found.start())).orElse(cursor);
        Cursor after = step.map(found -> new Cursor(place, found.start() + 1)).orElse(cursor);
        List<Reply.Offer> offers = List.of(
                new Reply.Offer("Earlier", again -> ask(again, path, line, true, before)),
                new Reply.Offer("Later", again -> ask(again, path, line, false, after)));
        if (step.isEmpty()) {
            return Reply.inWords(
                    title, backwards ? "It has not run before this." : "It does not run after this.", offers);
        }
        String note = (search.runsInHit == 1
                        ? "It ran once"
                        : String.format(Locale.ROOT, "It ran %,d times", search.runsInHit))
                + " at " + Reply.time(step.get().end()) + ". The values are from just before it ran.";
        return new Reply(
                title,
                note,
                search.sightings,
                backwards ? search.sightings.size() - 1 : 0,
                offers,
                new Reply.Nothing());
    }

    /** Goes to just before the fault that the run ends in. */
    public static Reply beforeFault(Rerun rerun, Fault fault) {
        Optional<SourceLine> line = new Sighting("", fault.frames(), List.of(), Optional.empty())
                .place()
                .map(Sighting::line);
        LineRuns search = new LineRuns(rerun, true, 1);
        // A call into the JDK that never returned has powered the machine off, and would only hang again.
        boolean found = !rerun.timeline().machine().isPoweredOff()
                && line.filter(place -> search.trace(place.path(), place.line(), Tracing.Places.RISKS))
                        .isPresent()
                && search.find(Math.min(rerun.end, (fault.refresh() + 1) * Beam.DOTS_PER_REFRESH))
                        .isPresent();
        if (!found) {
            return Reply.inWords("There is no line to go back to", fault.message(), List.of());
        }
        // The CPU can only stop where it pays, and the last payment may lie some dots back.
        long dot = search.lastRunDot;
        for (int back = 1; dot > 0 && hasFaultedBy(rerun, dot); back *= 2) {
            dot -= back;
        }
        rerun.goTo(dot);
        Sighting last = search.sightings.get(0);
        List<FieldTree.Row> values = new ArrayList<>(last.values());
        Matcher blamed = NULL.matcher(fault.message());
        List<String> suspect = blamed.find() ? rowOf(blamed.group(1), values) : List.of();
        return new Reply(
                "Just before the crash",
                fault.message(),
                List.of(new Sighting("about to run", last.stack(), values, Optional.empty())),
                0,
                List.of(),
                new Reply.Suspect(suspect));
    }

    private static boolean hasFaultedBy(Rerun rerun, long dot) {
        List<Machine> used = new ArrayList<>();
        rerun.run(rerun.startBefore(dot), dot, used::add);
        return used.get(0).fault().isPresent();
    }

    /** The path of the row for the JVM's name of a null, such as {@code this.guards[i].post}. It adds the row if need be. */
    private static List<String> rowOf(String name, List<FieldTree.Row> rows) {
        Map<List<String>, FieldTree.Row> byPath = new HashMap<>();
        rows.forEach(row -> byPath.put(row.path(), row));
        List<String> path = Stream.of(name.split("\\.(?![^\\[]*])|(?=\\[)", -1))
                .map(part -> part.startsWith("[")
                        ? Optional.ofNullable(byPath.get(
                                        List.of(part.replaceAll("[\\[\\]]", "").split("\\.", -1))))
                                .map(index -> "[" + index.value() + "]")
                                .orElse(part)
                        : part)
                .toList();
        int known = path.size();
        while (known > 0 && !byPath.containsKey(path.subList(0, known))) {
            known--;
        }
        if (known == path.size()) {
            return path;
        }
        List<String> start = Optional.ofNullable(byPath.get(path.subList(0, known)))
                .map(FieldTree.Row::field)
                .orElse(List.of(Values.ALL_STATICS));
        // A static field's name begins with its package and its class.
        List<String> rest = path.stream()
                .skip(known)
                .dropWhile(part -> start.equals(List.of(Values.ALL_STATICS)) && part.matches("[a-z].*"))
                .map(part -> part.replace('$', '.'))
                .toList();
        boolean reachable =
                !start.isEmpty() && !rest.isEmpty() && rest.stream().allMatch(part -> part.matches("[\\w.]+|\\[\\d+]"));
        List<String> field =
                reachable ? Stream.concat(start.stream(), rest.stream()).toList() : List.of();
        rows.add(0, new FieldTree.Row(List.of(name), "null", false, field));
        return List.of(name);
    }

    private boolean trace(String path, int line, Tracing.Places places) {
        Optional<Code> traced = Tracing.line(rerun.rom.code(), path, line, places, this);
        traced.ifPresent(rerun::use);
        return traced.isPresent();
    }

    private Optional<Step> find(long dot) {
        Optional<Step> step = search(dot);
        step.ifPresent(this::lookAt);
        return step.filter(any -> !sightings.isEmpty());
    }

    @Override
    void startCounting() {
        hit = Optional.empty();
        runs = 0;
    }

    @Override
    public boolean reached(boolean entering) {
        runs++;
        return looking && (backwards ? runs > runsInHit - most : runs <= most);
    }

    @Override
    public void locals(Map<String, @Nullable Object> values) {
        lastRunDot = machine.cpuDot();
        sightings.add(sighting(String.format(Locale.ROOT, "run %,d", runs), values));
    }

    @Override
    void stepEnded(Step step) {
        if (runs > 0 && !looking) {
            hit = Optional.of(step);
            runsInHit = runs;
        }
        runs = step.end() > step.start() ? 0 : runs;
    }

    @Override
    Optional<Step> hit() {
        return hit;
    }
}
