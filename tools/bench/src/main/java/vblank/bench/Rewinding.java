package vblank.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import vblank.bench.Table.Target;
import vblank.cartridge.rom.LoadException;
import vblank.harness.TestConsole;
import vblank.host.timeline.Run;
import vblank.host.timeline.Timeline;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.model.Beam;
import vblank.machine.model.Stamped;
import vblank.machine.threads.ThreadedMachine.Video;

/** What it takes to keep an hour of each game, and to go back in it. The game plays its script over and over. */
public final class Rewinding {
    private static final int MINUTE = 60 * Beam.REFRESHES_PER_SECOND;
    static final List<String> OPENS = Stream.of(
                    "lang", "util", "util.concurrent", "util.concurrent.atomic", "util.function")
            .map(name -> "--add-opens=java.base/java." + name + "=ALL-UNNAMED")
            .toList();

    private Rewinding() {}

    static void measure(Table table) throws IOException, InterruptedException {
        for (String game : Games.CHOSEN) {
            double[] figures = Forks.numbers(new ProcessBuilder(Forks.command(OPENS, Rewinding.class, game))
                    .redirectError(ProcessBuilder.Redirect.INHERIT));
            table.row(
                    "keeping history, " + game,
                    Table.time(figures[0]) + " a refresh",
                    Table.time(figures[1]) + " without, headless",
                    figures[0] / figures[1],
                    Target.atMost(1.1));
            table.row(
                    "back ten seconds at minute ten, " + game,
                    Table.time(figures[2]),
                    figures[2],
                    new Target("under 100 ms", 0, 100e6));
            table.row(
                    "an hour of history, " + game,
                    Table.figure(figures[3] / (1 << 20)) + " MB",
                    figures[3],
                    new Target("under 64 MB", 0, 64 << 20));
            table.row(
                    "TestConsole.rewind(100) at minute three, " + game,
                    Table.time(figures[5]),
                    Table.time(figures[4]) + " to run there",
                    figures[4] / figures[5],
                    Target.atLeast(20));
        }
    }

    /** Prints the CPU time of a refresh with history and without, the time of a seek, the heap that an hour holds, and the harness's two times. */
    public static void main(String[] args) throws IOException, LoadException {
        Setup setup = forAnHour(args[0]);
        try (Run plain = new Run(setup, Video.INLINE, List.of())) {
            plain.machine().run(1);
            long heapBefore = heap();
            try (Timeline timeline = new Timeline(setup, List.of(), Video.INLINE, List.of(), Timeline.Listener.NONE)) {
                Machine machine = timeline.machine();
                long[] nanos = new long[2];
                for (int turn = -60; turn < 60; turn++) {
                    // They take turns of five seconds, and the first five minutes warm the JVM.
                    nanos[0] += (turn < 0 ? 0 : 1) * cpuNanos(machine, 300);
                    nanos[1] += (turn < 0 ? 0 : 1) * cpuNanos(plain.machine(), 300);
                }
                System.out.println(nanos[0] / (5.0 * MINUTE));
                System.out.println(nanos[1] / (5.0 * MINUTE));

                long start = System.nanoTime();
                timeline.seek(machine.dot() - 10L * Beam.DOTS_PER_SECOND);
                System.out.println(System.nanoTime() - start);

                Running.nanos(timeline.machine(), 50 * MINUTE + 600);
                System.out.println(heap() - heapBefore);
            }
        }
        try (TestConsole console = TestConsole.load(args[0]).script(Files.readString(Games.script(args[0])))) {
            long start = System.nanoTime();
            console.run(3 * MINUTE);
            long there = System.nanoTime();
            console.rewind(100);
            System.out.println(there - start);
            System.out.println(System.nanoTime() - there);
        }
    }

    static Setup forAnHour(String game) throws IOException, LoadException {
        Setup setup = Games.setup(game, "flip");
        long length = Games.length(game) + 1;
        return setup.script(LongStream.iterate(0, lap -> lap < 60 * MINUTE, lap -> lap + length)
                .boxed()
                .flatMap(lap -> setup.script().stream().map(event -> new Stamped(lap + event.refresh(), event.event())))
                .toList());
    }

    /** Only the machine's thread is at work meanwhile, apart from the JVM's own. */
    private static long cpuNanos(Machine machine, int refreshes) {
        long before = threadNanos();
        Running.nanos(machine, refreshes);
        return threadNanos() - before;
    }

    private static long threadNanos() {
        return LongStream.of(ManagementFactory.getThreadMXBean().getAllThreadIds())
                .map(ManagementFactory.getThreadMXBean()::getThreadCpuTime)
                .sum();
    }

    static long heap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
