package vblank.bench.draw;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.bench.scenes.DrawScene;
import vblank.bench.scenes.Props;

/** Draws into a BufferedImage, without antialiasing. Text is {@code drawString}, which beats an image a glyph. */
final class Java2dPainter implements Painter {
    private static final int CLEAR = 255;
    private static final Set<DrawScene> MASKED = EnumSet.of(DrawScene.SPRITES, DrawScene.ROTATED, DrawScene.CANVAS);

    private final Props props = new Props();
    private final Color[] colours =
            IntStream.range(0, 16).mapToObj(i -> new Color(Palette.rgb(i))).toArray(Color[]::new);
    private final BufferedImage page;
    private final Graphics2D graphics;
    private final BufferedImage[] sprites;
    private final BufferedImage[] tiles;
    private final BufferedImage large;
    private final BufferedImage ground;
    private final BufferedImage canvas;
    private final Graphics2D canvasGraphics;
    private final AffineTransform[] rows;

    /** Tiles are opaque, and of the page's type so that they are plainly copied. */
    Java2dPainter(int pageType, int spriteType) {
        page = blank(Screen.WIDTH, Screen.HEIGHT, pageType, false);
        sprites =
                props.sprites.stream().map(art -> image(art, spriteType, true)).toArray(BufferedImage[]::new);
        tiles = props.tiles.stream().map(art -> image(art, pageType, false)).toArray(BufferedImage[]::new);
        large = image(props.large, spriteType, true);
        ground = image(repeated(props.ground), pageType, false);
        rows = Stream.of(props.floor).map(Java2dPainter::fromTexture).toArray(AffineTransform[]::new);
        canvas = blank(Screen.WIDTH, Screen.HEIGHT, spriteType, true);
        canvasGraphics = canvas.createGraphics();
        canvasGraphics.setBackground(new Color(0, true));
        graphics = page.createGraphics();
        graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 8));
    }

    private static BufferedImage blank(int width, int height, int type, boolean holes) {
        if (type != BufferedImage.TYPE_BYTE_INDEXED) {
            return new BufferedImage(width, height, type);
        }
        int[] palette = IntStream.range(0, Palette.SIZE).map(Palette::rgb).toArray();
        return new BufferedImage(
                width, height, type, new IndexColorModel(8, palette.length, palette, 0, false, holes ? CLEAR : -1, 0));
    }

    private static BufferedImage image(Sprite sprite, int type, boolean holes) {
        BufferedImage image = blank(sprite.width(), sprite.height(), type, holes);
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
        graphics.setComposite(MASKED.contains(scene) ? AlphaComposite.SrcOver : AlphaComposite.Src);
        for (int picture = 0; picture < pictures; picture++) {
            switch (scene) {
                case SPRITES -> sprites();
                case MAP ->
                    Painter.tilesInView(
                            props, Props.scroll(picture), (tile, x, y) -> graphics.drawImage(tiles[tile], x, y, null));
                case TEXT -> text();
                case SHAPES -> shapes();
                case ROTATED -> rotated();
                case FLOOR -> floor();
                case CANVAS -> canvas();
            }
        }
    }

    private void clear() {
        graphics.setColor(colours[Props.PAPER]);
        graphics.fillRect(0, 0, Screen.WIDTH, Screen.HEIGHT);
    }

    private void sprites() {
        clear();
        for (Props.Placed each : props.placed) {
            graphics.drawImage(sprites[each.sprite()], each.x(), each.y(), null);
        }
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

    private void shapes() {
        clear();
        for (Props.Shape s : props.shapes) {
            int radius = s.width() / 2;
            graphics.setColor(colours[s.colour()]);
            switch (s.kind()) {
                case LINE -> graphics.drawLine(s.x(), s.y(), s.x() + s.width(), s.y() + s.height());
                case RECT -> graphics.drawRect(s.x(), s.y(), s.width() - 1, s.height() - 1);
                case FILLED_RECT -> graphics.fillRect(s.x(), s.y(), s.width(), s.height());
                case CIRCLE -> graphics.drawOval(s.x() - radius, s.y() - radius, 2 * radius, 2 * radius);
                case FILLED_CIRCLE -> graphics.fillOval(s.x() - radius, s.y() - radius, 2 * radius + 1, 2 * radius + 1);
            }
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
