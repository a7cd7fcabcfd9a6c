package vblank.host.why;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.jvm.Agent;
import vblank.cartridge.profile.LineTable;
import vblank.cartridge.profile.Profile;
import vblank.cartridge.profile.Profiler;
import vblank.cartridge.profile.SourceLine;
import vblank.cartridge.rewrite.Code;
import vblank.cartridge.rewrite.RefusedException;
import vblank.host.timeline.Rerun;
import vblank.machine.Machine;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Fault;

/** How often did each line run in this frame, and what did it cost? It keeps the profiled code for the next time. */
public final class LineCosts {
    /** Without snapshots of its own, a machine has to run this far at most. Nobody has asked, so nobody is to wait. */
    private static final long LONGEST_REPLAY = 30L * Beam.DOTS_PER_SECOND;

    /** What one line did in a frame. */
    public record Cost(int runs, long cycles) {
        /** For the margin, such as {@code 12x 3.4k}. */
        public String brief() {
            return brief(runs) + "\u00d7 " + brief(cycles);
        }

        public String inFull() {
            return String.format(
                    Locale.ROOT, "Ran %,d time%s in this frame, for %,d cycles.", runs, runs == 1 ? "" : "s", cycles);
        }

        private static String brief(long number) {
            return number < 1000
                    ? String.valueOf(number)
                    : number < 999_500
                            ? String.format(Locale.ROOT, number < 9950 ? "%.1fk" : "%.0fk", number / 1e3)
                            : String.format(Locale.ROOT, "%.1fM", number / 1e6);
        }
    }

    /** The costs by the path of a file below the source folder, and then by line. */
    public record Frame(Map<String, Map<Integer, Cost>> files) {
        public static final Frame NONE = new Frame(Map.of());

        /** The path has slashes, and may begin with any folders. */
        public Optional<Cost> at(String path, int line) {
            String ending = path;
            while (!files.containsKey(ending) && ending.contains("/")) {
                ending = ending.substring(ending.indexOf('/') + 1);
            }
            return Optional.ofNullable(files.getOrDefault(ending, Map.of()).get(line));
        }
    }

    private @Nullable Code plain;
    private @Nullable Code profiled;
    private LineTable table = new LineTable();

    /** The newest frame that had been begun, of those that have been finished. */
    public Frame ask(Rerun rerun) {
        if (rerun.now > LONGEST_REPLAY && !(Agent.isLoaded() && rerun.timeline().goesBackQuickly())) {
            return Frame.NONE;
        }
        try {
            if (profiled == null || !rerun.rom.code().equals(plain)) {
                table = new LineTable();
                profiled = rerun.rom.code().profiled(table);
                plain = rerun.rom.code();
            }
        } catch (RefusedException tooLong) {
            return Frame.NONE;
        }
        Counter counter = new Counter(new Profiler(table), rerun);
        rerun.use(profiled.reportingTo(counter.profiler));
        rerun.run(rerun.startBefore(rerun.now - 2L * Beam.DOTS_PER_REFRESH), rerun.end, counter);
        Map<String, Map<Integer, Cost>> files = new HashMap<>();
        for (Profile.Cost cost : counter.profile.lines()) {
            files.computeIfAbsent(cost.source().path(), path -> new HashMap<>())
                    .merge(
                            cost.source().line(),
                            new Cost(counter.runs.getOrDefault(cost.source(), 1), cost.cycles()),
                            (one, more) -> new Cost(Math.max(one.runs, more.runs), one.cycles + more.cycles));
        }
        return new Frame(files);
    }

    private static final class Counter implements Rerun.Watch {
        final Profiler profiler;
        final long now;
        Machine machine;
        Profile profile = new Profile(0, 0, 0, List.of());
        Map<SourceLine, Integer> runs = Map.of();
        boolean done;

        Counter(Profiler profiler, Rerun rerun) {
            this.profiler = profiler;
            now = rerun.now;
            machine = rerun.timeline().machine();
        }

        @Override
        public void begin(Machine running) {
            machine = running;
        }

        @Override
        public void activity(Activity activity, long dot) {
            profiler.activity(activity, dot);
            if (activity == Activity.INPUT && dot >= now) {
                done = true;
                machine.stopSoon();
            }
        }

        @Override
        public void frameFinished(long frame, long dot, byte[] page) {
            if (!done) {
                profile = profiler.thisPass();
                runs = profiler.runs();
            }
        }

        @Override
        public void faulted(Fault fault) {
            frameFinished(0, 0, new byte[0]);
            done = true;
        }

        @Override
        public boolean isDone() {
            return done;
        }
    }
}
