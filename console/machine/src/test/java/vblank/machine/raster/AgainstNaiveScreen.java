package vblank.machine.raster;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;
import vblank.api.Canvas;
import vblank.api.Screen;
import vblank.api.Sprite;

/** Random arguments, and the check that a drawing makes the naive screen's writes whichever claims are granted. */
abstract class AgainstNaiveScreen {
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

    static Arbitrary<Integer> evenly(int least, int most) {
        return Arbitraries.integers().between(least, most).withDistribution(RandomDistribution.uniform());
    }

    static void frame(View view, Screen screen) {
        screen.camera(view.camera.x, view.camera.y);
        screen.clip(view.clip.x, view.clip.y, view.clipSize.x, view.clipSize.y);
        // One view in four has effects.
        if (Math.floorMod(view.camera.y, 8) == 1) {
            screen.dither(Math.floorMod(view.camera.x, 19) / 17.0);
        } else if (Math.floorMod(view.camera.y, 8) == 2) {
            IntStream.range(0, 64).forEach(i -> screen.remap(i * 7, i % 5 == 4 ? Sprite.TRANSPARENT : i * 11));
        }
    }

    static void check(View view, Consumer<Screen> drawing) {
        Consumer<Screen> framed = screen -> {
            frame(view, screen);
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
        checkOnCanvas(naive, framed);
    }

    /** A canvas of the screen's size takes the same pixels in the same number of cycles, and none reach the page. */
    private static void checkOnCanvas(WriteLog naive, Consumer<Screen> drawing) {
        WriteLog log = new WriteLog();
        Canvas canvas = new Rasteriser(log).newCanvas(Screen.WIDTH, Screen.HEIGHT);
        log.steps.clear();
        drawing.accept(canvas);
        assertEquals(naive.steps.size(), log.steps.size(), "cycles on a canvas");
        assertEquals(List.of(), log.written());
        int[] expected = new int[Screen.WIDTH * Screen.HEIGHT];
        Arrays.fill(expected, Sprite.TRANSPARENT);
        naive.steps.stream()
                .filter(step -> step.address() >= 0)
                .forEach(step -> expected[step.address()] = step.colour() & 0xFF);
        assertArrayEquals(
                expected,
                IntStream.range(0, expected.length)
                        .map(((CanvasRasteriser) canvas).bitmap::get)
                        .toArray());
    }

    /** Any colour but -1, which erases on a canvas. */
    @Provide
    Arbitrary<Integer> colours() {
        return Arbitraries.integers().filter(colour -> colour < -3 || colour > 0);
    }
}
