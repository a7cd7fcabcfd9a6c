package vblank.bench.draw;

import static java.awt.image.BufferedImage.TYPE_BYTE_INDEXED;
import static java.awt.image.BufferedImage.TYPE_INT_ARGB;
import static java.awt.image.BufferedImage.TYPE_INT_ARGB_PRE;
import static java.awt.image.BufferedImage.TYPE_INT_RGB;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.bench.Bench;
import vblank.bench.Table;
import vblank.bench.Table.Target;
import vblank.bench.Turns;
import vblank.bench.scenes.DrawScene;
import vblank.bench.scenes.Props;
import vblank.cartridge.rewrite.RefusedException;
import vblank.host.capture.Png;
import vblank.machine.model.Beam;

/** Times each scene in each library, once it is clear that they draw the same picture. */
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls the set-up.
public class Drawing extends Turns {
    public enum Library {
        VBLANK("Vblank"),
        RGB("Java2D, int RGB"),
        PREMULTIPLIED("Java2D, premultiplied ARGB"),
        INDEXED_ON_RGB("Java2D, indexed on int RGB"),
        INDEXED("Java2D, indexed"),
        PIXMAP("libGDX Pixmap"),
        SDL("SDL from C, 8-bit"),
        SDL_RLE("SDL from C, 8-bit with RLE");

        private final String title;

        Library(String title) {
            this.title = title;
        }

        Painter painter(DrawScene scene, int pictures) throws IOException, RefusedException {
            return switch (this) {
                case VBLANK -> new ConsolePainter(scene, pictures);
                case RGB -> new Java2dPainter(TYPE_INT_RGB, TYPE_INT_ARGB);
                case PREMULTIPLIED -> new Java2dPainter(TYPE_INT_ARGB_PRE, TYPE_INT_ARGB_PRE);
                case INDEXED_ON_RGB -> new Java2dPainter(TYPE_INT_RGB, TYPE_BYTE_INDEXED);
                case INDEXED -> new Java2dPainter(TYPE_BYTE_INDEXED, TYPE_BYTE_INDEXED);
                case PIXMAP -> new PixmapPainter();
                case SDL, SDL_RLE -> new SdlPainter(this == SDL_RLE);
            };
        }

        /** How many to draw at a time. The console and SDL draw enough to outweigh ending a frame and waking a process. */
        private int pictures() {
            return this == VBLANK ? 1024 : this == SDL || this == SDL_RLE ? 128 : 16;
        }

        private boolean competesIn(DrawScene scene) {
            return switch (this) {
                case VBLANK -> false;
                case RGB, PREMULTIPLIED, INDEXED -> true;
                // It differs from another only in its sprites.
                case INDEXED_ON_RGB ->
                    Set.of(DrawScene.SPRITES, DrawScene.ROTATED, DrawScene.CANVAS)
                            .contains(scene);
                case PIXMAP ->
                    !Set.of(DrawScene.ROTATED, DrawScene.FLOOR, DrawScene.CANVAS)
                            .contains(scene);
                case SDL, SDL_RLE -> scene == DrawScene.SPRITES;
            };
        }
    }

    @Param
    public DrawScene scene;

    @Param
    public Library peer;

    private Painter ours;
    private Painter theirs;

    /** The nanoseconds of one picture, in the console and in a peer. */
    private record Bout(Library peer, double ours, double theirs) {
        double ratio() {
            return theirs / ours;
        }
    }

    public static void measure(Table table)
            throws RunnerException, IOException, RefusedException, InterruptedException {
        for (DrawScene scene : DrawScene.values()) {
            if (scene == DrawScene.SPRITES && !SdlPainter.compile()) {
                table.skipped(scene.title, "it needs cc and SDL 2's headers (libsdl2-dev)");
                continue;
            }
            List<Bout> bouts = new ArrayList<>();
            for (Library peer : Library.values()) {
                if (peer.competesIn(scene)) {
                    requireSamePicture(scene, peer);
                    double[] nanos = nanos(Drawing.class, Map.of("scene", scene, "peer", peer), 2, 60);
                    bouts.add(new Bout(peer, nanos[0] / Library.VBLANK.pictures(), nanos[1] / peer.pictures()));
                }
            }
            Bout closest = Collections.min(bouts, Comparator.comparingDouble(Bout::ratio));
            table.row(
                    scene.title,
                    Table.time(closest.ours()),
                    Table.time(closest.theirs()) + " " + closest.peer().title,
                    closest.ratio(),
                    Target.atLeast(scene.target));
        }
    }

    /** Libraries round the edge of a circle differently, and Java2D has its own font and dithers a canvas twice: that much is let pass. */
    private static void requireSamePicture(DrawScene scene, Library peer) throws IOException, RefusedException {
        int[] ours = picture(scene, Library.VBLANK);
        int[] theirs = picture(scene, peer);
        long same = IntStream.range(0, Beam.PIXELS)
                .filter(at -> near(ours[at], theirs[at]))
                .count();
        boolean alike = switch (scene) {
            case SPRITES, MAP -> same == Beam.PIXELS;
            case ROTATED, FLOOR, CANVAS -> same > 0.98 * Beam.PIXELS;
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

    private static int[] picture(DrawScene scene, Library library) throws IOException, RefusedException {
        try (Painter painter = library.painter(scene, 1)) {
            painter.paint(scene, 1);
            int[] colours = new int[Beam.PIXELS];
            Arrays.setAll(colours, at -> painter.colour(at % Screen.WIDTH, at / Screen.WIDTH));
            Png.write(Bench.OUTPUT.resolve(scene + "-" + library + ".png"), colours, 2);
            return colours;
        }
    }

    @Override
    protected List<Runnable> enter() throws IOException, RefusedException {
        ours = Library.VBLANK.painter(scene, Library.VBLANK.pictures());
        theirs = peer.painter(scene, peer.pictures());
        return List.of(() -> ours.paint(scene, Library.VBLANK.pictures()), () -> theirs.paint(scene, peer.pictures()));
    }

    @TearDown
    public void close() {
        ours.close();
        theirs.close();
    }
}
