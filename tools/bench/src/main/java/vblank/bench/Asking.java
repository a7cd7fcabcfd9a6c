package vblank.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import vblank.bench.Table.Target;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.host.driving.Launch;
import vblank.host.driving.Options;
import vblank.host.driving.Player;
import vblank.host.timeline.Rerun;
import vblank.host.timeline.Timeline;
import vblank.host.why.FieldChanges;
import vblank.host.why.LineRuns;
import vblank.host.why.PixelHistory;
import vblank.host.why.Reply;
import vblank.machine.Setup;
import vblank.machine.input.Script;
import vblank.machine.model.Beam;
import vblank.machine.threads.ThreadedMachine.Video;

/** How long questions take at minute ten of Skirmish. */
public final class Asking {
    private static final int REFRESHES = Integer.getInteger("refreshes", 10 * 60 * Beam.REFRESHES_PER_SECOND);
    private static final int PIXELS = 21;
    private static final Path SOURCE = Path.of("games/skirmish/src/main/java/vblank/games/skirmish/Skirmish.java");

    private Asking() {}

    static void measure(Table table) throws IOException, InterruptedException {
        List<String> options = new ArrayList<>(Rewinding.OPENS);
        options.addAll(
                List.of("-XX:TieredStopAtLevel=1", "-javaagent:" + Path.of("tools", "cli", "target", "vblank.jar")));
        double[] nanos = Forks.numbers(new ProcessBuilder(Forks.command(options, Asking.class))
                .redirectError(ProcessBuilder.Redirect.INHERIT));
        table.row(
                "a pixel's history at minute ten, skirmish",
                Table.time(nanos[0]),
                nanos[0],
                new Target("under 50 ms", 0, 50e6));
        List<String> searches = List.of("a field's last change", "a line's last run");
        for (int i = 0; i < searches.size(); i++) {
            table.row(
                    "searching ten minutes for " + searches.get(i) + ", skirmish",
                    Table.time(nanos[2 + i]),
                    Table.time(nanos[1]) + " to seek as far",
                    nanos[1] / nanos[2 + i],
                    Target.atLeast(0.5));
        }
    }

    /** Prints the times of a pixel's answer, of a plain seek over the whole run, and of the two searches over it. */
    public static void main(String[] args) throws IOException, LoadException {
        Setup setup = Rewinding.forAnHour("skirmish");
        Script script = Script.parse(
                setup.script().stream().map(Object::toString).collect(Collectors.joining("\n")), "the laps");
        Options options = new Options(Map.of(), OptionalLong.of(setup.seed()), script);
        Path home = Files.createTempDirectory(Files.createDirectories(Bench.OUTPUT), "home");
        Player.Host host = new Player.Host(home, List.of(), System.err, status -> {}, System.err::println, fault -> {});
        try (Player player = new Player(host)) {
            player.insert(new Launch((Rom) setup.program(), Optional.empty(), options));
            long[] pixels = new long[PIXELS];
            player.step(machine -> machine.run(REFRESHES - 7 * PIXELS));
            for (int i = 0; i < PIXELS; i++) {
                int x = 7 * i;
                player.step(machine -> machine.run(7));
                player.lastTornBefore(0).join();
                pixels[i] = nanos(player, rerun -> PixelHistory.ask(rerun, x, 60, rerun.now));
            }
            Arrays.sort(pixels);
            System.out.println(pixels[PIXELS / 2]);

            long end = player.end();
            try (Timeline plain = new Timeline(setup, List.of(), Video.INLINE, List.of(), Timeline.Listener.NONE)) {
                long start = System.nanoTime();
                plain.seek(end);
                System.out.println(System.nanoTime() - start);
            }
            // It is set as the cartridge is made, and never again.
            List<String> field = List.of("scenes");
            System.out.println(nanos(player, rerun -> FieldChanges.ask(rerun, field, true)));
            int bootLine = 1
                    + Files.readAllLines(SOURCE).stream()
                            .map(line -> line.contains("void boot("))
                            .toList()
                            .indexOf(true);
            player.seek(end);
            player.lastTornBefore(0).join();
            System.out.println(nanos(
                    player, rerun -> LineRuns.ask(rerun, SOURCE.toString().replace('\\', '/'), bootLine + 1, true)));
        }
    }

    private static long nanos(Player player, Function<Rerun, Reply> question) {
        long start = System.nanoTime();
        Reply answer = player.why(question, part -> {}).join();
        if (answer.offers().isEmpty()) {
            throw new IllegalStateException(answer.note());
        }
        return System.nanoTime() - start;
    }
}
