package vblank.project.art;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;

/** How a picture is divided into tiles, in pixels. */
public record TileGrid(Dimension size, int margin, int spacing) {
    public TileGrid(Dimension size) {
        this(size, 0, 0);
    }

    public Rectangle tile(int column, int row) {
        return new Rectangle(
                margin + column * (size.width + spacing),
                margin + row * (size.height + spacing),
                size.width,
                size.height);
    }

    /** The tile under a pixel. */
    public Rectangle at(Point pixel) {
        return tile(
                Math.floorDiv(pixel.x - margin, size.width + spacing),
                Math.floorDiv(pixel.y - margin, size.height + spacing));
    }

    /** The columns and rows of whole tiles in a picture. */
    public Dimension count(Dimension picture) {
        return new Dimension(
                (picture.width - margin + spacing) / (size.width + spacing),
                (picture.height - margin + spacing) / (size.height + spacing));
    }
}
