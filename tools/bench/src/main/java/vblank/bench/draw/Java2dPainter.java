package vblank.bench.draw;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.bench.scenes.DrawScene;
import vblank.bench.scenes.Props;

/** Draws into a BufferedImage, without antialiasing. Text is {@code drawString}, which beats an image a glyph. */
final class Java2dPainter implements Painter {
    private final Props props = new Props();
    private final Color[] colours =
            IntStream.range(0, 16).mapToObj(i -> new Color(Palette.rgb(i))).toArray(Color[]::new);
    private final BufferedImage page;
    private final Graphics2D graphics;
    private final BufferedImage[] sprites =
            props.sprites.stream().map(Java2dPainter::image).toArray(BufferedImage[]::new);
    private final BufferedImage[] tiles =
            props.tiles.stream().map(Java2dPainter::image).toArray(BufferedImage[]::new);
    private final BufferedImage large = image(props.large);
    private final BufferedImage ground = image(repeated(props.ground));
    private final BufferedImage canvas = blank(Screen.WIDTH, Screen.HEIGHT);
    private final Graphics2D canvasGraphics = canvas.createGraphics();
    private final AffineTransform[] rows =
            Stream.of(props.floor).map(Java2dPainter::fromTexture).toArray(AffineTransform[]::new);

    /** Text is quickest in an indexed image, and all else in a premultiplied one. */
    Java2dPainter(DrawScene scene) {
        int[] palette = IntStream.range(0, Palette.SIZE).map(Palette::rgb).toArray();
        page = scene == DrawScene.TEXT
                ? new BufferedImage(
                        Screen.WIDTH,
                        Screen.HEIGHT,
                        BufferedImage.TYPE_BYTE_INDEXED,
                        new IndexColorModel(8, palette.length, palette, 0, false, -1, 0))
                : blank(Screen.WIDTH, Screen.HEIGHT);
        canvasGraphics.setBackground(new Color(0, true));
        graphics = page.createGraphics();
        graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 8));
        graphics.setComposite(
                scene == DrawScene.ROTATED || scene == DrawScene.CANVAS ? AlphaComposite.SrcOver : AlphaComposite.Src);
    }

    private static BufferedImage blank(int width, int height) {
        return new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
    }

    private static BufferedImage image(Sprite sprite) {
        BufferedImage image = blank(sprite.width(), sprite.height());
        for (int y = 0; y < sprite.height(); y++) {
            for (int x = 0; x < sprite.width(); x++) {
                int colour = sprite.pixel(x, y);
                image.setRGB(x, y, colour == Sprite.TRANSPARENT ? 0 : 0xFF000000 | Palette.rgb(colour));
            }
        }
        return image;
    }

    @Override
    public void paint(DrawScene scene, int pictures) {
        for (int picture = 0; picture < pictures; picture++) {
            switch (scene) {
                case MAP -> tilesInView(Props.scroll(picture));
                case TEXT -> text();
                case ROTATED -> rotated();
                case FLOOR -> floor();
                case CANVAS -> canvas();
                default -> throw new IllegalArgumentException("Another peer is quicker at " + scene);
            }
        }
    }

    private void tilesInView(int scroll) {
        for (int row = scroll / Props.SIDE; row * Props.SIDE < scroll + Screen.HEIGHT; row++) {
            for (int column = scroll / Props.SIDE; column * Props.SIDE < scroll + Screen.WIDTH; column++) {
                graphics.drawImage(
                        tiles[props.cells[row * Props.MAP_CELLS + column]],
                        column * Props.SIDE - scroll,
                        row * Props.SIDE - scroll,
                        null);
            }
        }
    }

    private void clear() {
        graphics.setColor(colours[Props.PAPER]);
        graphics.fillRect(0, 0, Screen.WIDTH, Screen.HEIGHT);
    }

    private void rotated() {
        clear();
        AffineTransform place = new AffineTransform();
        for (int i = 0; i < Props.FEW; i++) {
            place.setToTranslation(props.placed[i].x(), props.placed[i].y());
            place.rotate(Props.angle(i));
            place.translate(-large.getWidth() / 2.0, -large.getHeight() / 2.0);
            graphics.drawImage(large, place, null);
        }
    }

    /** A transformed image clipped to each row, which beats a {@code TexturePaint}. The image is repeated beforehand. */
    private void floor() {
        for (int y = 0; y < rows.length; y++) {
            graphics.setClip(0, y, Screen.WIDTH, 1);
            graphics.drawImage(ground, rows[y], null);
        }
    }

    private static Sprite repeated(Sprite tile) {
        int side = 8 * tile.width();
        int[] pixels = new int[side * side];
        Arrays.setAll(pixels, at -> tile.pixel(at % tile.width(), at / side % tile.height()));
        return Sprite.of(side, side, pixels);
    }

    private static AffineTransform fromTexture(Props.Row row) {
        double scale = 1 / Math.hypot(row.du(), row.dv());
        AffineTransform transform = AffineTransform.getTranslateInstance(0.5, row.y() + 0.5);
        transform.scale(scale, scale);
        transform.rotate(row.du(), -row.dv());
        transform.translate(-row.u(), -row.v());
        return transform;
    }

    private void canvas() {
        canvasGraphics.clearRect(0, 0, Screen.WIDTH, Screen.HEIGHT);
        for (int i = 0; i < Props.FEW; i++) {
            canvasGraphics.drawImage(sprites[props.placed[i].sprite()], props.placed[i].x(), props.placed[i].y(), null);
        }
        clear();
        graphics.drawImage(canvas, 0, 0, null);
    }

    private void text() {
        clear();
        graphics.setColor(colours[Props.INK]);
        for (int line = 0; line < props.lines.length; line++) {
            graphics.drawString(props.lines[line], 0, line * Screen.LINE_HEIGHT + 7);
        }
    }

    @Override
    public int colour(int x, int y) {
        return page.getRGB(x, y) & 0xFFFFFF;
    }

    @Override
    public void close() {
        graphics.dispose();
        canvasGraphics.dispose();
    }
}
