package vblank.bench;

import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.RunnerException;

/**
 * A benchmark whose rivals share a JVM and take turns, a short iteration each. A shared computer's speed can halve for
 * many seconds, and this way that happens to all of them alike.
 */
@State(Scope.Thread)
public abstract class Turns {
    private static final int MILLIS = 10;

    private List<Runnable> rivals = List.of();
    private Runnable rival = () -> {};
    private int turn;

    /** Each rival's mean nanoseconds over this many turns, after as many to warm up. */
    protected static double[] nanos(Class<? extends Turns> benchmark, Map<String, ?> parameters, int rivals, int turns)
            throws RunnerException {
        double[] means = new double[rivals];
        int iteration = 0;
        for (IterationResult result : Forks.iterations(benchmark, parameters, rivals * turns, MILLIS)) {
            means[iteration++ % rivals] += result.getPrimaryResult().getScore() / turns;
        }
        return means;
    }

    /** Sets up one operation for each rival. */
    protected abstract List<Runnable> enter() throws Exception;

    @Setup(Level.Trial)
    public void start() throws Exception {
        rivals = enter();
    }

    @Setup(Level.Iteration)
    public void nextTurn() {
        rival = rivals.get(turn++ % rivals.size());
    }

    @Benchmark
    public void work() {
        rival.run();
    }
}
