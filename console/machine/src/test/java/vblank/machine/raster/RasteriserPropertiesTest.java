package vblank.machine.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.api.TileMap;

/** Every primitive makes the naive screen's writes, in its order, whichever claims are granted. */
@PropertyDefaults(tries = 300, edgeCases = EdgeCasesMode.NONE)
class RasteriserPropertiesTest {
    /** A place relative to the camera. Adding the two may wrap, which gives the longest distances of all. */
    record Point(int x, int y) {
        int x(View view) {
            return x + view.camera.x;
        }

        int y(View view) {
            return y + view.camera.y;
        }
    }

    record View(Point camera, Point clip, Point clipSize) {}

    @Property(seed = "1", tries = 100)
    void clearsAndPixels(@ForAll("views") View v, @ForAll("points") Point p, @ForAll int colour) {
        check(v, s -> s.clear(colour));
        check(v, s -> s.pixel(p.x(v), p.y(v), colour));
    }

    @Property(seed = "2")
    void rectangles(@ForAll("views") View v, @ForAll("points") Point p, @ForAll("points") Point q, @ForAll int c) {
        check(v, s -> s.rect(p.x(v), p.y(v), q.x, q.y, c));
        check(v, s -> s.fillRect(p.x(v), p.y(v), q.x, q.y, c));
        // Its far corner is in view however far off the near one is.
        check(v, s -> s.rect(p.x(v), p.y(v), q.x - p.x, q.y - p.y, c));
    }

    @Property(seed = "3")
    void lines(@ForAll("views") View v, @ForAll("points") Point p, @ForAll("points") Point q, @ForAll int colour) {
        check(v, s -> s.line(p.x(v), p.y(v), q.x(v), q.y(v), colour));
    }

    @Property(seed = "4")
    void linesThatCrossTheScreenFromFarOnBothSides(
            @ForAll("views") View v, @ForAll("numbers") int dx, @ForAll("numbers") int dy, @ForAll byte bend) {
        Point centre = new Point(80, 60);
        check(v, s -> s.line(centre.x(v) - dx, centre.y(v) - dy, centre.x(v) + dx + bend, centre.y(v) + dy, 7));
    }

    @Property(seed = "5")
    void circles(@ForAll("views") View v, @ForAll("points") Point p, @ForAll("numbers") int r, @ForAll int colour) {
        check(v, s -> s.circle(p.x(v), p.y(v), r, colour));
        check(v, s -> s.fillCircle(p.x(v), p.y(v), r, colour));
    }

    @Property(seed = "6")
    void circlesOfAnySizeWhoseEdgeCrossesTheScreen(@ForAll("views") View v, @ForAll("points") Point p) {
        int radius = (int) Math.hypot(p.x - 80.0, p.y - 60.0);
        check(v, s -> s.circle(p.x(v), p.y(v), radius, 7));
        check(v, s -> s.fillCircle(p.x(v), p.y(v), radius, 7));
    }

    @Property(seed = "7")
    void triangles(
            @ForAll("views") View v, @ForAll("points") Point p, @ForAll("points") Point q, @ForAll("points") Point r) {
        check(v, s -> s.triangle(p.x(v), p.y(v), q.x(v), q.y(v), r.x(v), r.y(v), 200));
        check(v, s -> s.fillTriangle(p.x(v), p.y(v), q.x(v), q.y(v), r.x(v), r.y(v), 200));
    }

    @Property(seed = "8")
    void sprites(
            @ForAll("views") View v,
            @ForAll("points") Point p,
            @ForAll("tileSets") List<Sprite> sprites,
            @ForAll boolean flipX,
            @ForAll boolean flipY,
            @ForAll int turns,
            @ForAll("scales") int scale) {
        check(v, s -> {
            s.sprite(sprites.get(0), p.x(v), p.y(v));
            s.sprite(sprites.get(1), p.x(v), p.y(v), flipX, flipY);
            s.sprite(sprites.get(1), p.x(v), p.y(v), flipX, flipY, turns, scale);
            s.sprite(sprites.get(2), p.x(v) - scale, p.y(v) - scale, flipX, flipY, turns, scale);
        });
    }

    @Property(seed = "9")
    void maps(
            @ForAll("views") View v,
            @ForAll("points") Point p,
            @ForAll("tileSets") List<Sprite> tiles,
            @ForAll @IntRange(min = 1, max = 24) int columns,
            @ForAll @IntRange(min = 1, max = 18) int rows) {
        TileMap map = TileMap.of(tiles, columns, rows);
        Random random = new Random(columns);
        for (int cell = 0; cell < columns * rows; cell++) {
            map.set(cell % columns, cell / columns, random.nextInt(tiles.size() + 1) - 1);
        }
        check(v, s -> s.map(map, p.x(v) - 60, p.y(v) - 40));
    }

    @Property(seed = "10")
    void text(
            @ForAll("views") View v,
            @ForAll("points") Point p,
            @ForAll("texts") String text,
            @ForAll int colour,
            @ForAll("scales") int scale) {
        check(v, s -> {
            s.text(text, p.x(v), p.y(v), colour);
            s.centredText(text, p.x(v), p.y(v), ~colour);
            s.text(text, p.x(v), p.y(v), colour + 1, scale);
            s.centredText(text, p.x(v), p.y(v), colour + 2, scale);
            assertEquals(new NaiveScreen(new WriteLog()).textWidth(text), s.textWidth(text));
        });
    }

    @Provide
    Arbitrary<Integer> numbers() {
        return Arbitraries.frequencyOf(
                Tuple.of(8, evenly(-20, 170)),
                Tuple.of(2, evenly(-2, 9)),
                Tuple.of(1, Arbitraries.integers()),
                Tuple.of(1, Arbitraries.randomValue(Random::nextInt)),
                Tuple.of(1, Arbitraries.of(Integer.MIN_VALUE, Integer.MAX_VALUE)));
    }

    @Provide
    Arbitrary<Point> points() {
        return Combinators.combine(numbers(), numbers()).as(Point::new);
    }

    @Provide
    Arbitrary<View> views() {
        Point origin = new Point(0, 0);
        Point whole = new Point(Screen.WIDTH, Screen.HEIGHT);
        Arbitrary<Point> corners =
                Combinators.combine(evenly(-9, 50), evenly(-9, 50)).as(Point::new);
        return Arbitraries.oneOf(
                Arbitraries.just(new View(origin, origin, whole)),
                points().map(camera -> new View(camera, origin, whole)),
                Combinators.combine(points(), corners).as((camera, clip) -> new View(camera, clip, new Point(91, 67))),
                Combinators.combine(points(), points(), points()).as(View::new));
    }

    @Provide
    Arbitrary<Integer> scales() {
        return Arbitraries.oneOf(
                evenly(1, 5), evenly(1, 12), Arbitraries.integers().greaterOrEqual(1));
    }

    @Provide
    Arbitrary<List<Sprite>> tileSets() {
        Arbitrary<Integer> sides = Arbitraries.oneOf(Arbitraries.of(8, 8, 16), evenly(1, 27));
        return Combinators.combine(sides, sides, Arbitraries.longs()).as((width, height, seed) -> {
            Random random = new Random(seed);
            return Stream.of(0, 100, 100)
                    .map(holes ->
                            random.ints((long) width * height, -holes, 256).map(c -> Math.max(c, -1)))
                    .map(pixels -> Sprite.of(width, height, pixels.toArray()))
                    .toList();
        });
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.oneOf(
                        evenly(32, 126).map(Character::toString),
                        evenly(14, 255).map(Character::toString),
                        Arbitraries.of("\n", "\r\n", " ", "♥", "中", "😀", "iiii", "Game over"))
                .list()
                .ofMaxSize(40)
                .map(parts -> String.join("", parts));
    }

    private static Arbitrary<Integer> evenly(int least, int most) {
        return Arbitraries.integers().between(least, most).withDistribution(RandomDistribution.uniform());
    }

    private static void check(View view, Consumer<Screen> drawing) {
        Consumer<Screen> framed = screen -> {
            screen.camera(view.camera.x, view.camera.y);
            screen.clip(view.clip.x, view.clip.y, view.clipSize.x, view.clipSize.y);
            drawing.accept(screen);
        };
        WriteLog naive = new WriteLog();
        framed.accept(new NaiveScreen(naive));
        Random random = new Random(naive.steps.size());
        for (BooleanSupplier grants : List.<BooleanSupplier>of(() -> true, () -> false, () -> random.nextInt(3) == 0)) {
            Auditor auditor = new Auditor(naive.steps, grants);
            framed.accept(new Rasteriser(auditor));
            auditor.finish();
        }
    }
}
