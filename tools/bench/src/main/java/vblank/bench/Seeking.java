package vblank.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import vblank.bench.window.Contenders;
import vblank.cartridge.rom.LoadException;
import vblank.host.speaker.Speaker;
import vblank.host.timeline.Timeline;
import vblank.machine.Setup;
import vblank.machine.model.Beam;
import vblank.machine.threads.ThreadedMachine.Video;

/** How fast the window replays a run, with its JVM options, its sound and its snapshots. It times what {@link Running} does. */
public final class Seeking {
    private Seeking() {}

    static double best(String game) throws IOException, InterruptedException {
        List<String> options = new ArrayList<>(Contenders.OPTIONS);
        options.addAll(Rewinding.OPENS);
        double best = Double.POSITIVE_INFINITY;
        for (int round = 0; round < Forks.ROUNDS; round++) {
            ProcessBuilder fork = new ProcessBuilder(Forks.command(options, Seeking.class, game));
            best = Math.min(best, Forks.numbers(fork.redirectError(ProcessBuilder.Redirect.INHERIT))[0]);
        }
        return best;
    }

    /** Takes a game, and prints the nanoseconds of a refresh. */
    public static void main(String[] args) throws IOException, LoadException {
        long length = Games.length(args[0]);
        Setup setup = Games.setup(args[0], "flip");
        try (Speaker speaker = Speaker.open(silent -> {});
                Timeline timeline =
                        new Timeline(setup, List.of(), Video.THREAD, List.of(speaker), Timeline.Listener.NONE)) {
            timeline.seek(length / 3 * Beam.DOTS_PER_REFRESH);
            long start = System.nanoTime();
            timeline.seek(length * Beam.DOTS_PER_REFRESH);
            System.out.println((System.nanoTime() - start) / (length - length / 3));
        }
    }
}
