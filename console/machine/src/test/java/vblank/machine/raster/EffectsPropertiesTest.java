package vblank.machine.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import vblank.api.Canvas;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.api.TileMap;

/** Turned, stretched and textured drawing, ellipses, polygons and canvases make the naive screen's writes. */
@PropertyDefaults(tries = 120, edgeCases = EdgeCasesMode.NONE)
class EffectsPropertiesTest extends AgainstNaiveScreen {
    @Property(seed = "1")
    void ellipses(@ForAll("views") View v, @ForAll("points") Point p, @ForAll("points") Point q) {
        check(v, s -> {
            s.fillEllipse(p.x(v) - 20, p.y(v) - 20, q.x(), q.y(), 7);
            s.ellipse(p.x(v) - 20, p.y(v) - 20, q.x(), q.y(), 28);
            s.ellipse(p.x(v), p.y(v), q.x() - p.x(), q.y() - p.y(), 9);
        });
    }

    @Property(seed = "2")
    void polygons(@ForAll("views") View v, @ForAll @Size(max = 7) List<@From("points") Point> corners) {
        int[] xs = corners.stream().mapToInt(p -> p.x(v)).toArray();
        int[] ys = corners.stream().mapToInt(p -> p.y(v)).toArray();
        check(v, s -> {
            s.fillPolygon(xs, ys, 7);
            s.polygon(xs, ys, 8);
        });
    }

    @Property(seed = "3")
    void rotatedAndStretchedSprites(
            @ForAll("views") View v,
            @ForAll("points") Point p,
            @ForAll("points") Point q,
            @ForAll("tileSets") List<Sprite> sprites,
            @ForAll long seed) {
        Random random = new Random(seed);
        double radians = 20 * random.nextGaussian();
        double scale = Math.exp(2 * random.nextGaussian());
        check(v, s -> {
            s.spriteStretched(sprites.get(2), p.x(v), p.y(v), q.x(), q.y());
            s.spriteRotated(sprites.get(0), p.x(v), p.y(v), radians, scale);
            s.spriteRotated(sprites.get(1), q.x(v), q.y(v), -radians, 1);
        });
    }

    @Property(seed = "4")
    void quarterTurnsAreThoseOfAPlainSprite(
            @ForAll("tileSets") List<Sprite> sprites,
            @ForAll @IntRange(min = -9, max = 9) int turns,
            @ForAll @IntRange(max = 160) int x) {
        Sprite sprite = sprites.get(1);
        Sprite turned = sprite.turned(turns);
        assertEquals(
                WriteLog.of(s -> s.sprite(turned, x - turned.width() / 2, 5 - turned.height() / 2)).steps,
                WriteLog.of(s -> s.spriteRotated(sprite, x, 5, turns * Math.PI / 2, 1)).steps);
    }

    @Property(seed = "5")
    void texturedLines(
            @ForAll("views") View v,
            @ForAll("points") Point p,
            @ForAll("points") Point q,
            @ForAll("tileSets") List<Sprite> tiles,
            @ForAll long seed) {
        // In 64ths, which the naive screen adds without rounding, and which often land on the edge of a texel.
        double[] t =
                new Random(seed).ints(4, -300, 300).mapToDouble(i -> i / 64.0).toArray();
        TileMap map = TileMap.art(tiles, "ab.\nc.a", "abc");
        check(v, s -> {
            s.texturedLine(tiles.get(1), p.x(v), p.y(v), q.x(v), q.y(v), t[0], t[1], t[2], t[3]);
            s.texturedLine(tiles.get(0), p.x(v), p.y(v), q.x(v), p.y(v), t[0] * 1000, t[1], t[2], t[3]);
            s.texturedLine(tiles.get(2), p.x(v), p.y(v), p.x(v), q.y(v), t[0], t[1], 0, t[3]);
            s.texturedLine(map, q.x(v), q.y(v), p.x(v), p.y(v), t[0], t[1], t[2], t[3]);
        });
    }

    @Property(seed = "6")
    void texturedTriangles(@ForAll("views") View v, @ForAll("tileSets") List<Sprite> sprites, @ForAll long seed) {
        Random random = new Random(seed);
        int[] t = random.ints(6, -40, 40).toArray();
        Point[] c = random.ints(3, -60, 200)
                .mapToObj(x -> new Point(x, random.nextInt(200) - 40))
                .toArray(Point[]::new);
        check(
                v,
                s -> s.texturedTriangle(
                        sprites.get(t[0] & 1),
                        c[0].x(v),
                        c[0].y(v),
                        t[0],
                        t[1],
                        c[1].x(v),
                        c[1].y(v),
                        t[2],
                        t[3],
                        c[2].x(v),
                        c[2].y(v),
                        t[4],
                        t[5]));
    }

    @Property(seed = "7", tries = 60)
    void shading(@ForAll("views") View v, @ForAll("points") Point p, @ForAll("points") Point q, @ForAll long seed) {
        int[] table = new Random(seed).ints(200, -1, 256).toArray();
        Sprite noise = Sprite.of(16, 16, new Random(seed).ints(256, 0, 256).toArray());
        check(new View(v.camera(), new Point(0, 0), new Point(Screen.WIDTH, Screen.HEIGHT)), s -> {
            s.resetEffects();
            s.camera(0, 0);
            s.spriteStretched(noise, 0, 0, Screen.WIDTH, Screen.HEIGHT);
            frame(v, s);
            s.shade(p.x(v), p.y(v), q.x(), q.y(), table);
        });
    }

    @Property(seed = "8")
    void aCanvasIsDrawnLikeTheSpriteThatWasDrawnOnIt(
            @ForAll("views") View v, @ForAll("points") Point p, @ForAll("tileSets") List<Sprite> sprites) {
        Sprite sprite = sprites.get(1).scaled(3);
        Canvas canvas = new Rasteriser(new WriteLog()).newCanvas(sprite.width(), sprite.height());
        canvas.sprite(sprite, 0, 0);
        check(v, s -> {
            if (s instanceof NaiveScreen) {
                s.sprite(sprite, p.x(v), p.y(v));
            } else {
                s.canvas(canvas, p.x(v), p.y(v));
            }
        });
    }
}
