package vblank.bench.draw;

import static java.awt.image.BufferedImage.TYPE_BYTE_INDEXED;
import static java.awt.image.BufferedImage.TYPE_INT_ARGB;
import static java.awt.image.BufferedImage.TYPE_INT_ARGB_PRE;
import static java.awt.image.BufferedImage.TYPE_INT_RGB;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.bench.Bench;
import vblank.bench.Forks;
import vblank.bench.Table;
import vblank.bench.Table.Target;
import vblank.machine.capture.Png;
import vblank.machine.video.Beam;

/** Times each scene in each library, once it is clear that they draw the same picture. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls the set-up.
public class Drawing {
    public enum Library {
        VBLANK("Vblank"),
        RGB("Java2D, int RGB"),
        PREMULTIPLIED("Java2D, premultiplied ARGB"),
        INDEXED_ON_RGB("Java2D, indexed on int RGB"),
        INDEXED("Java2D, indexed"),
        PIXMAP("libGDX Pixmap");

        private final String title;

        Library(String title) {
            this.title = title;
        }

        private Painter painter() {
            return switch (this) {
                case VBLANK -> new ConsolePainter();
                case RGB -> new Java2dPainter(TYPE_INT_RGB, TYPE_INT_ARGB);
                case PREMULTIPLIED -> new Java2dPainter(TYPE_INT_ARGB_PRE, TYPE_INT_ARGB_PRE);
                case INDEXED_ON_RGB -> new Java2dPainter(TYPE_INT_RGB, TYPE_BYTE_INDEXED);
                case INDEXED -> new Java2dPainter(TYPE_BYTE_INDEXED, TYPE_BYTE_INDEXED);
                case PIXMAP -> new PixmapPainter();
            };
        }

        /** How many to draw at a time. The console draws enough to outweigh waking its threads. */
        private int pictures() {
            return this == VBLANK ? 1024 : 16;
        }

        /** One of them differs from another only in its sprites. */
        private boolean competesIn(Scene scene) {
            return this != INDEXED_ON_RGB || scene == Scene.SPRITES;
        }
    }

    @Param
    public Scene scene;

    @Param
    public Library library;

    private Painter painter;

    public static void measure(Table table) throws RunnerException, IOException {
        for (Scene scene : Scene.values()) {
            List<Library> rivals = Stream.of(Library.values())
                    .filter(each -> each.competesIn(scene))
                    .toList();
            for (Library peer : rivals.subList(1, rivals.size())) {
                requireSamePicture(scene, peer);
            }
            double[] nanos =
                    Forks.race(Drawing.class, rivals.stream().map(each -> Map.of("scene", scene, "library", each)));
            Arrays.setAll(nanos, rival -> nanos[rival] / rivals.get(rival).pictures());
            int best = 1;
            for (int peer = 2; peer < nanos.length; peer++) {
                best = nanos[peer] < nanos[best] ? peer : best;
            }
            table.row(
                    scene.title,
                    Table.time(nanos[0]),
                    Table.time(nanos[best]) + " " + rivals.get(best).title,
                    nanos[best] / nanos[0],
                    Target.atLeast(scene.target));
        }
    }

    /** Libraries round the edge of a circle differently, and Java2D has its own font: that much is let pass. */
    private static void requireSamePicture(Scene scene, Library peer) throws IOException {
        int[] ours = picture(scene, Library.VBLANK);
        int[] theirs = picture(scene, peer);
        long same = IntStream.range(0, Beam.PIXELS)
                .filter(at -> near(ours[at], theirs[at]))
                .count();
        boolean alike = switch (scene) {
            case SPRITES, MAP -> same == Beam.PIXELS;
            case SHAPES -> same > 0.8 * Beam.PIXELS;
            case TEXT -> Math.abs(ink(theirs) / ink(ours) - 1) < 0.3;
        };
        if (!alike) {
            throw new IllegalStateException(
                    peer.title + " draws another picture of " + scene + ": see " + Bench.OUTPUT);
        }
    }

    /** Java2D dithers what it draws into an indexed image, even a colour that is in the palette. */
    private static boolean near(int one, int other) {
        return IntStream.of(0, 8, 16).allMatch(shift -> Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)) < 64);
    }

    private static double ink(int[] picture) {
        return (double) Arrays.stream(picture)
                .filter(colour -> !near(colour, Palette.rgb(Props.PAPER)))
                .count();
    }

    private static int[] picture(Scene scene, Library library) throws IOException {
        try (Painter painter = library.painter()) {
            painter.paint(scene, 1);
            int[] colours = new int[Beam.PIXELS];
            Arrays.setAll(colours, at -> painter.colour(at % Screen.WIDTH, at / Screen.WIDTH));
            Png.write(Bench.OUTPUT.resolve(scene + "-" + library + ".png"), colours, 2);
            return colours;
        }
    }

    @Setup
    public void open() {
        painter = library.painter();
    }

    @TearDown
    public void close() {
        painter.close();
    }

    @Benchmark
    public void paint() {
        painter.paint(scene, library.pictures());
    }
}
