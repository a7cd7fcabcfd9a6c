package vblank.bench;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongSupplier;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.runner.RunnerException;
import vblank.api.Cartridge;
import vblank.bench.Table.Target;
import vblank.bench.work.Collisions;
import vblank.bench.work.PairDistances;
import vblank.bench.work.Recursion;
import vblank.bench.work.Sieve;
import vblank.cartridge.rewrite.RefusedException;
import vblank.games.skirmish.Melee;
import vblank.machine.model.Meter;
import vblank.machine.model.Program;

/** The same classes, as javac left them and as the console rewrites them. */
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls the set-up.
public class Metered extends Turns {
    /** About what the scheduler grants at a time, at 18 MHz. */
    private static final int GRANT = 100_000;

    public enum Work {
        SIEVE("a sieve to 200,000"),
        PAIRS("distances between 600 points"),
        RECURSION("recursive Fibonacci of 27"),
        SKIRMISH("a Skirmish update, 200 units"),
        COLLISIONS("600 boxes tested against each other through getters");

        private final String title;

        Work(String title) {
            this.title = title;
        }

        Cartridge cartridge() {
            return switch (this) {
                case SIEVE -> new Sieve();
                case PAIRS -> new PairDistances();
                case RECURSION -> new Recursion();
                case SKIRMISH -> new Melee();
                case COLLISIONS -> new Collisions();
            };
        }
    }

    @Param
    public Work work;

    private final Meter meter = new Meter(this::grant);

    /** Keeps the answers, so that the compiler cannot leave the work out. */
    public long answer;

    static void measure(Table table) throws RunnerException {
        double product = 1;
        for (Work each : new Work[] {Work.SIEVE, Work.PAIRS, Work.RECURSION, Work.SKIRMISH}) {
            product *= compare(table, each);
        }
        table.row("metered: geometric mean of those four", "", "", Math.pow(product, 0.25), Target.atMost(2.5));
        compare(table, Work.COLLISIONS);
    }

    private static double compare(Table table, Work work) throws RunnerException {
        double[] nanos = nanos(Metered.class, Map.of("work", work), 2, 120);
        double ours = nanos[0];
        double plain = nanos[1];
        table.row(
                "metered: " + work.title,
                Table.time(ours),
                Table.time(plain) + " unmetered",
                ours / plain,
                Target.NONE);
        return ours / plain;
    }

    private void grant() {
        meter.limit(meter.now() + GRANT);
    }

    @Override
    protected List<Runnable> enter() throws IOException, RefusedException {
        var socket = new Program.Socket(meter, new Random(0), System.out, message -> {
            throw new IllegalStateException(message);
        });
        LongSupplier plain = (LongSupplier) work.cartridge();
        LongSupplier metered = (LongSupplier) new Admitted(work.cartridge()).insert(socket);
        if (metered.getAsLong() != plain.getAsLong() || meter.now() < GRANT) {
            throw new IllegalStateException("Metered, " + work + " gives another answer or costs too little");
        }
        return List.of(() -> answer = metered.getAsLong(), () -> answer = plain.getAsLong());
    }
}
