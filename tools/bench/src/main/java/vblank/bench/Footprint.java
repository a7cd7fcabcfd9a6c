package vblank.bench;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.LongStream;
import vblank.bench.Table.Target;
import vblank.bench.work.Busy;
import vblank.cartridge.rewrite.RefusedException;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.judges.RunHash;
import vblank.machine.model.Event;
import vblank.machine.model.Mode;
import vblank.machine.sound.AudioSink;
import vblank.machine.threads.AudioThread;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

/** What one machine allocates and keeps as it runs on, with its sound mixed, and whether it slows down. */
public final class Footprint {
    private static final int SHORT_RUN = 15_000;
    private static final int LONG_RUN = 10 * SHORT_RUN;
    private static final int FRAMES = 5_000;
    private static final List<String> THREADS = List.of("vblank-cpu", "vblank-video", "vblank-audio");

    private Footprint() {}

    static void measure(Table table) throws IOException, InterruptedException {
        double[] found = Forks.numbers(List.of(), Footprint.class);
        int next = 0;
        for (Mode mode : Mode.values()) {
            double bytes = found[next++];
            table.row(
                    "allocation by the CPU, video and audio threads, " + mode,
                    Table.figure(bytes) + " bytes in " + Table.count(FRAMES) + " frames",
                    bytes / FRAMES,
                    new Target("under a byte a frame", 0, Math.nextDown(1.0)));
        }
        double shortTime = found[next++];
        double earlyHeap = found[next++];
        double longTime = found[next++];
        double lateHeap = found[next];
        table.row(
                "live heap after " + Table.count(LONG_RUN) + " more refreshes",
                Table.figure(lateHeap / 1e6) + " MB",
                Table.figure(earlyHeap / 1e6) + " MB before",
                lateHeap / earlyHeap,
                Target.atMost(1.01));
        Scaling.row(table, "refreshes", SHORT_RUN, shortTime, longTime);
    }

    /** Prints the bytes allocated in each mode, then the time and the live heap of a short run and of a long one. */
    public static void main(String[] args) throws IOException, RefusedException {
        AudioSink everyRefresh = new AudioSink() {
            @Override
            public void accept(long refresh, short[] samples) {}

            @Override
            public boolean needsEveryRefresh() {
                return true;
            }
        };
        try (AudioThread audio = AudioThread.start(List.of(everyRefresh));
                Machine machine = new ThreadedMachine(new Setup(new Admitted(new Busy())).sound(audio), Video.THREAD)) {
            machine.addPictureListener(new RunHash());
            for (Mode mode : Mode.values()) {
                machine.send(new Event.Setting("mode", mode.toString()));
                machine.run(2 * FRAMES);
                long before = allocated();
                Running.nanos(machine, FRAMES);
                System.out.println(allocated() - before);
            }
            machine.send(new Event.Setting("mode", "flip"));
            machine.run(FRAMES);
            for (int refreshes : List.of(SHORT_RUN, LONG_RUN)) {
                System.out.println(Running.nanos(machine, refreshes));
                System.gc();
                System.out.println(
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
            }
        }
    }

    @SuppressWarnings("deprecation") // Its successor, threadId, is not in Java 17.
    private static long allocated() {
        long[] ids = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> THREADS.contains(thread.getName()))
                .mapToLong(Thread::getId)
                .toArray();
        if (ids.length != THREADS.size()) {
            throw new IllegalStateException("The machine's threads are no longer " + THREADS);
        }
        return LongStream.of(((ThreadMXBean) ManagementFactory.getThreadMXBean()).getThreadAllocatedBytes(ids))
                .sum();
    }
}
