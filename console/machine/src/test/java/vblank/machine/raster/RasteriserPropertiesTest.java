package vblank.machine.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import vblank.api.Sprite;
import vblank.api.TileMap;

/** Every primitive makes the naive screen's writes, in its order, whichever claims are granted. */
@PropertyDefaults(tries = 300, edgeCases = EdgeCasesMode.NONE)
class RasteriserPropertiesTest extends AgainstNaiveScreen {
    @Property(seed = "1", tries = 100)
    void clearsAndPixels(@ForAll("views") View v, @ForAll("points") Point p, @ForAll("colours") int colour) {
        check(v, s -> s.clear(colour));
        check(v, s -> s.pixel(p.x(v), p.y(v), colour));
    }

    @Property(seed = "2")
    void rectangles(
            @ForAll("views") View v, @ForAll("points") Point p, @ForAll("points") Point q, @ForAll("colours") int c) {
        check(v, s -> s.rect(p.x(v), p.y(v), q.x(), q.y(), c));
        check(v, s -> s.fillRect(p.x(v), p.y(v), q.x(), q.y(), c));
        // Its far corner is in view however far off the near one is.
        check(v, s -> s.rect(p.x(v), p.y(v), q.x() - p.x(), q.y() - p.y(), c));
    }

    @Property(seed = "3")
    void lines(
            @ForAll("views") View v,
            @ForAll("points") Point p,
            @ForAll("points") Point q,
            @ForAll("colours") int colour) {
        check(v, s -> s.line(p.x(v), p.y(v), q.x(v), q.y(v), colour));
    }

    @Property(seed = "4")
    void linesThatCrossTheScreenFromFarOnBothSides(
            @ForAll("views") View v, @ForAll("numbers") int dx, @ForAll("numbers") int dy, @ForAll byte bend) {
        Point centre = new Point(80, 60);
        check(v, s -> s.line(centre.x(v) - dx, centre.y(v) - dy, centre.x(v) + dx + bend, centre.y(v) + dy, 7));
    }

    @Property(seed = "5")
    void circles(
            @ForAll("views") View v,
            @ForAll("points") Point p,
            @ForAll("numbers") int r,
            @ForAll("colours") int colour) {
        check(v, s -> s.circle(p.x(v), p.y(v), r, colour));
        check(v, s -> s.fillCircle(p.x(v), p.y(v), r, colour));
    }

    @Property(seed = "6")
    void circlesOfAnySizeWhoseEdgeCrossesTheScreen(@ForAll("views") View v, @ForAll("points") Point p) {
        int radius = (int) Math.hypot(p.x() - 80.0, p.y() - 60.0);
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
            @ForAll("colours") int colour,
            @ForAll("scales") int scale) {
        check(v, s -> {
            s.text(text, p.x(v), p.y(v), colour);
            s.centredText(text, p.x(v), p.y(v), ~colour);
            s.text(text, p.x(v), p.y(v), colour + 1, scale);
            s.centredText(text, p.x(v), p.y(v), colour + 2, scale);
            assertEquals(new NaiveScreen(new WriteLog()).textWidth(text), s.textWidth(text));
        });
    }
}
