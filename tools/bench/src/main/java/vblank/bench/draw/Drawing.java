package vblank.bench.draw;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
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

/** Times each scene in the console and in its quickest peer, once it is clear that they draw the same picture. */
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls the set-up.
public class Drawing extends Turns {
    private enum Library {
        VBLANK("Vblank", 1024),
        JAVA2D("Java2D", 16),
        PIXMAP("libGDX Pixmap", 16),
        SDL("SDL from C, 8-bit", 128);

        private final String title;

        /** How many to draw at a time. The console and SDL draw enough to outweigh ending a frame and waking a process. */
        private final int pictures;

        Library(String title, int pictures) {
            this.title = title;
            this.pictures = pictures;
        }

        static Library quickestAt(DrawScene scene) {
            return scene == DrawScene.SPRITES ? SDL : scene == DrawScene.SHAPES ? PIXMAP : JAVA2D;
        }

        Painter painter(DrawScene scene, int pictures) throws IOException, RefusedException {
            return switch (this) {
                case VBLANK -> new ConsolePainter(scene, pictures);
                case JAVA2D -> new Java2dPainter(scene);
                case PIXMAP -> new PixmapPainter();
                case SDL -> new SdlPainter();
            };
        }
    }

    @Param
    public DrawScene scene;

    private Painter ours;
    private Painter theirs;

    public static void measure(Table table)
            throws RunnerException, IOException, RefusedException, InterruptedException {
        for (DrawScene scene : DrawScene.values()) {
            if (scene == DrawScene.SPRITES && !SdlPainter.compile()) {
                table.skipped(scene.title, "it needs cc and SDL 2's headers (libsdl2-dev)");
                continue;
            }
            Library peer = Library.quickestAt(scene);
            requireSamePicture(scene, peer);
            double[] nanos = nanos(Drawing.class, Map.of("scene", scene), 2, 60);
            double ours = nanos[0] / Library.VBLANK.pictures;
            double theirs = nanos[1] / peer.pictures;
            table.row(
                    scene.title,
                    Table.time(ours),
                    Table.time(theirs) + " " + peer.title,
                    theirs / ours,
                    Target.atLeast(scene.target));
        }
    }

    /** Libraries round the edge of a circle differently, and Java2D has its own font: that much is let pass. */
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
        Library peer = Library.quickestAt(scene);
        ours = Library.VBLANK.painter(scene, Library.VBLANK.pictures);
        theirs = peer.painter(scene, peer.pictures);
        return List.of(() -> ours.paint(scene, Library.VBLANK.pictures), () -> theirs.paint(scene, peer.pictures));
    }

    @TearDown
    public void close() {
        ours.close();
        theirs.close();
    }
}
