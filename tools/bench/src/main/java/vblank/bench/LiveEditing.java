package vblank.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.LongStream;
import vblank.bench.Table.Target;
import vblank.cartridge.rewrite.Redefinition;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Build;
import vblank.cartridge.source.Cartridges;
import vblank.cartridge.source.Reloader;
import vblank.host.files.AtomicFile;
import vblank.host.files.NewFolder;
import vblank.host.timeline.Timeline;
import vblank.machine.model.Beam;
import vblank.machine.threads.ThreadedMachine.Video;
import vblank.project.code.ApiDocs;
import vblank.project.code.CodeModel;
import vblank.project.code.ProjectSources;
import vblank.project.documents.Documents;
import vblank.project.documents.GameFolder;
import vblank.project.start.OwnJar;
import vblank.project.start.Scaffold;

/** From an edit to the picture, and from a dot to the list of completions, with the options that the studio runs under. */
public final class LiveEditing {
    private static final int MINUTE = 60 * Beam.REFRESHES_PER_SECOND;
    private static final int WARM = 10;
    private static final int TIMES = 11;

    private LiveEditing() {}

    static void measure(Table table) throws IOException, InterruptedException {
        String jar =
                Path.of("tools", "cli", "target", "vblank.jar").toAbsolutePath().toString();
        List<String> options = new ArrayList<>(Rewinding.OPENS);
        options.addAll(List.of(
                "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmn4m", "-javaagent:" + jar, "-Dvblank.jar=" + jar));
        double[] nanos = Forks.numbers(new ProcessBuilder(Forks.command(options, LiveEditing.class))
                .redirectError(ProcessBuilder.Redirect.INHERIT));
        table.row(
                "a changed constant to the picture, at minute ten of skeleton-patrol",
                Table.time(nanos[0]),
                Table.time(nanos[1]) + " to build all and replay",
                nanos[1] / nanos[0],
                Target.atLeast(20));
        table.row(
                "completion in a file of 500 lines",
                Table.time(nanos[2]),
                nanos[2],
                new Target("under 100 ms", 0, 100e6));
    }

    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory(Bench.OUTPUT, "edit").toAbsolutePath();
        Scaffold copy = Scaffold.of("patrol", "skeleton-patrol");
        NewFolder.write(folder, copy.files());
        Path main = folder.resolve(copy.mainFile());
        // A pixel of its own shows the change, whatever scene the game has reached.
        String marked = Files.readString(main)
                .replace(
                        "scenes.draw(screen);\n    }",
                        "scenes.draw(screen); screen.pixel(0, 0, MARK); } static final int MARK = 100;");
        Files.writeString(main, marked);
        edits(folder, main, marked);
        completions(folder, main, marked);
        System.exit(0);
    }

    private static void edits(Path folder, Path main, String text) throws Exception {
        BlockingQueue<Object> builds = new LinkedBlockingQueue<>();
        try (Reloader reloader = Reloader.open(folder, builds::add, builds::add)) {
            Rom first = (Rom) builds.take();
            Build last = new Build(first);
            Timeline timeline = new Timeline(
                    Rewinding.forAnHour("skeleton-patrol").with(first),
                    List.of(),
                    Video.INLINE,
                    List.of(),
                    Timeline.Listener.NONE);
            timeline.advance(10L * MINUTE * Beam.DOTS_PER_REFRESH);
            long[] nanos = new long[WARM + TIMES];
            for (int i = 0; i < nanos.length; i++) {
                long start = System.nanoTime();
                AtomicFile.write(
                        main, text.replace("= 100;", "= " + (101 + i) + ";").getBytes(StandardCharsets.UTF_8));
                reloader.hurry();
                Rom rom = ((Rom) builds.take()).rewindable();
                Build next = new Build(rom);
                if (last.whyReplay(next).isPresent()
                        || !Redefinition.apply(timeline.machine().cartridge().orElseThrow(), rom.code())) {
                    throw new IllegalStateException("The state was not kept: " + last.whyReplay(next));
                }
                last = next;
                timeline.redefined(rom);
                timeline.advance(timeline.dot() + 3L * Beam.DOTS_PER_REFRESH);
                nanos[i] = System.nanoTime() - start;
                if (timeline.machine().colours()[0] != rom.palette()[101 + i]) {
                    throw new IllegalStateException("The picture did not change");
                }
            }
            System.out.println(median(nanos));

            long start = System.nanoTime();
            timeline.rebuilt(Cartridges.load(folder), Timeline.Listener.NONE).seek(timeline.dot());
            System.out.println(System.nanoTime() - start);
        }
    }

    private static void completions(Path folder, Path main, String text) throws Exception {
        StringBuilder grown = new StringBuilder(text.substring(0, text.lastIndexOf('}')));
        for (int i = 0; grown.toString().lines().count() < 500; i++) {
            grown.append(
                    "void part" + i + "(Screen screen, java.util.List<int[]> dots) {\n    for (int[] dot : dots) {\n"
                            + "        screen.fillCircle(dot[0] + " + i
                            + ", Math.max(dot[1], 0), 3, Palette.RED);\n    }\n}\n");
        }
        int start = grown.append("void last(Screen screen) {\n    screen.").length();
        String typed = grown.append("\n}\n}\n").toString();
        Documents documents = new Documents(folder, folder.resolve("data"), Runnable::run, new Documents.Listener() {});
        ProjectSources sources = new ProjectSources(GameFolder.at(folder), documents);
        CodeModel model = new CodeModel(new ApiDocs(List.of(OwnJar.locate())));
        long[] nanos = new long[WARM + TIMES];
        for (int i = 0; i < nanos.length; i++) {
            long before = System.nanoTime();
            if (CodeModel.matching(model.suggestions(sources.with(main, typed), main, start), "fillC")
                    .isEmpty()) {
                throw new IllegalStateException("Nothing was offered");
            }
            nanos[i] = System.nanoTime() - before;
        }
        System.out.println(median(nanos));
    }

    private static long median(long[] nanos) {
        return LongStream.of(nanos).skip(WARM).sorted().toArray()[TIMES / 2];
    }
}
