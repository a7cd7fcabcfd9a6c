package vblank.machine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;
import vblank.machine.RandomProgram.Kind;
import vblank.machine.RandomProgram.Pass;
import vblank.machine.RandomProgram.Step;
import vblank.machine.judges.Counts;
import vblank.machine.model.Beam;
import vblank.machine.model.Event;
import vblank.machine.model.Loop;
import vblank.machine.model.Mode;
import vblank.machine.model.Probe;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

/** Threads or none, claims and waiting change nothing: the machine shows the reference's dots and counts its tears. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class ReferenceMachineTest {
    private static final int REFRESHES = 8;

    @Property(seed = "1", tries = 100)
    void theMachineEqualsTheReferenceDotForDot(@ForAll("programs") RandomProgram program) {
        compare(program, () -> Integer.MAX_VALUE);
    }

    @Property(seed = "2", tries = 30)
    void movingTheHorizonInSmallStepsChangesNothing(@ForAll("programs") RandomProgram program, @ForAll long seed) {
        Random random = new Random(seed);
        compare(program, () -> 1 + random.nextInt(1 << random.nextInt(14)));
    }

    @Example
    void theHorizonMayStandOnEveryDotAroundTheStartOfTheBlank() {
        PrimitiveIterator.OfLong strides = LongStream.iterate(0, n -> (n + 1) % 61)
                .map(n -> n > 0 && n < 60 ? 1 : Beam.BLANK_DOT - 50)
                .iterator();
        compare(program(Mode.SINGLE, 1, new Step(Kind.CLEAR, 0, 0, 0, 1, false)), strides::nextLong);
    }

    @Example
    void waitingForLine120DoesNotMissThatLinesVsync() {
        Step clear = new Step(Kind.CLEAR, 0, 0, 0, 1, false);
        compare(program(Mode.FLIP, 4, clear, new Step(Kind.WAIT, 0, 0, 120, 0, true)), () -> Integer.MAX_VALUE);
    }

    /** Slow enough to fall over a quarter of a second behind. */
    @Example
    void theFixedLoopsGiveUpOnALongBacklogAsTheReferenceDoes() {
        Pass heavy = new Pass(List.of(), List.of(new Step(Kind.CLEAR, 0, 0, 0, 1, false)));
        for (Loop loop : List.of(Loop.FIXED, Loop.ADAPTIVE)) {
            Settings settings = new Settings(Mode.COPY, true, loop, 60, 100_000, 0);
            compare(new RandomProgram(settings, List.of(), List.of(heavy), 60), () -> Integer.MAX_VALUE);
        }
    }

    /** At a clock whose cycles do not fall on dots. */
    private static RandomProgram program(Mode mode, int refreshes, Step... draw) {
        Settings settings = new Settings(mode, true, Loop.UNCAPPED, 60, 2_589_606, 0);
        return new RandomProgram(settings, List.of(), List.of(new Pass(List.of(), List.of(draw))), refreshes);
    }

    /** The time limit only turns a deadlock into a failure. */
    private static void compare(RandomProgram program, LongSupplier strides) {
        assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
            ReferenceMachine reference = new ReferenceMachine(program);
            for (Video video : Video.values()) {
                compare(reference, program, strides, setup -> new ThreadedMachine(setup, video));
            }
            compare(reference, program, () -> Integer.MAX_VALUE, Machine::new);
        });
    }

    private static void compare(
            ReferenceMachine reference,
            RandomProgram program,
            LongSupplier strides,
            Function<Setup, Machine> assembly) {
        List<Double> elapsed = new ArrayList<>();
        Setup setup = new Setup(new Unmetered(program.cartridge(elapsed)));
        try (Machine machine = assembly.apply(setup.settings(program.settings()).script(program.script()))) {
            List<int[]> pictures = new ArrayList<>();
            List<Counts> totals = new ArrayList<>();
            machine.addPictureListener((refresh, colours) -> pictures.add(colours.clone()));
            machine.attach(new Probe() {
                @Override
                public void refreshEnded(long refresh) {
                    totals.add(machine.counts());
                }
            });
            long end = (long) program.refreshes() * Beam.DOTS_PER_REFRESH;
            for (long dot = 0; dot < end; ) {
                dot = Math.min(end, dot + strides.getAsLong());
                machine.runTo(dot);
                assertEquals(Optional.empty(), machine.fault());
                assertTrue(machine instanceof ThreadedMachine ? machine.dot() == dot : machine.dot() >= dot);
            }
            for (int refresh = 0; refresh < program.refreshes(); refresh++) {
                int wrong = Arrays.mismatch(reference.colours(refresh), pictures.get(refresh));
                assertEquals(-1, wrong, "the first wrong pixel of refresh " + refresh);
            }
            assertEquals(reference.torn(), totals.get(program.refreshes() - 1).torn(), "torn refreshes");
            assertEquals(reference.elapsed, elapsed.subList(0, reference.elapsed.size()), "the updates");
        }
    }

    @Provide
    Arbitrary<RandomProgram> programs() {
        Arbitrary<Pass> passes = Combinators.combine(
                        steps(EnumSet.range(Kind.POKE, Kind.WAIT)).list().ofMaxSize(1),
                        steps(EnumSet.allOf(Kind.class)).list().ofMaxSize(6))
                .as(Pass::new);
        return Combinators.combine(
                        Arbitraries.of(Mode.class),
                        Arbitraries.of(true, false),
                        Arbitraries.of(Loop.class),
                        tickRates(),
                        clocks(),
                        switches().list().ofMaxSize(5),
                        passes.list().ofMinSize(1).ofMaxSize(4))
                .as((mode, vsync, loop, rate, hertz, switches, cycle) -> new RandomProgram(
                        new Settings(mode, vsync, loop, rate, hertz, load(hertz)),
                        switches.stream()
                                .flatMap(List::stream)
                                .sorted(Comparator.comparingLong(Stamped::refresh))
                                .toList(),
                        cycle,
                        REFRESHES));
    }

    private static Arbitrary<Step> steps(Set<Kind> kinds) {
        Arbitrary<Kind> any = Arbitraries.of(kinds);
        // Clears and palette writes show the smallest slip in time, and waits make events fall together.
        Arbitrary<Kind> telling =
                Arbitraries.of(Kind.PALETTE, Kind.CLEAR, Kind.WAIT).filter(kinds::contains);
        return Combinators.combine(
                        Arbitraries.frequencyOf(Tuple.of(3, any), Tuple.of(1, telling)),
                        evenly(0, 159),
                        evenly(0, 119),
                        evenly(0, 159),
                        evenly(0, 7),
                        Arbitraries.of(true, false))
                .as(Step::new);
    }

    private static Arbitrary<List<Stamped>> switches() {
        Arbitrary<List<Event.Setting>> changes = Arbitraries.oneOf(
                Arbitraries.of(Mode.class).map(mode -> List.of(new Event.Setting("mode", mode.toString()))),
                Arbitraries.of(Loop.class).map(loop -> List.of(new Event.Setting("loop", loop.toString()))),
                tickRates().map(rate -> List.of(new Event.Setting("tick-rate", rate.toString()))),
                Arbitraries.of("on", "off").map(vsync -> List.of(new Event.Setting("vsync", vsync))),
                clocks().map(hertz -> List.of(
                        new Event.Setting("cpu", hertz + "Hz"),
                        new Event.Setting("load", Integer.toString(load(hertz))))));
        return Combinators.combine(evenly(0, REFRESHES - 1), changes)
                .as((refresh, events) ->
                        events.stream().map(e -> new Stamped(refresh, e)).toList());
    }

    private static Arbitrary<Integer> tickRates() {
        return Arbitraries.of(15, 59, 60, 61, 240, 1000);
    }

    /** Mostly near the beam's own speed, where races are closest. At round clocks, cycles and dots often tie. */
    private static Arbitrary<Integer> clocks() {
        return Arbitraries.frequencyOf(
                Tuple.of(10, evenly(Settings.MIN_HERTZ, 1_000_000)),
                Tuple.of(25, evenly(1_000_000, 4_000_000)),
                Tuple.of(10, evenly(4_000_000, 30_000_000)),
                Tuple.of(20, Arbitraries.of(100_000, 900_000, 1_440_000, 1_800_000, 3_600_000, 18_000_000)),
                Tuple.of(1, evenly(30_000_000, Settings.MAX_HERTZ)));
    }

    /** Holds a fast CPU to about twelve frames a refresh, as the reference keeps every one. */
    private static int load(int hertz) {
        return Math.max(0, hertz / 720 - 2000);
    }

    private static Arbitrary<Integer> evenly(int least, int most) {
        return Arbitraries.integers().between(least, most).withDistribution(RandomDistribution.uniform());
    }
}
