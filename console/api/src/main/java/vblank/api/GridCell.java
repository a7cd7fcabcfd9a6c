package vblank.api;

import vblank.api.LevelObject.Corner;

/** A cell of a map whose cells are not in plain rows and columns. */
record GridCell(int column, int row) {
    /** The cell whose centre is nearest. It is the one found by leaving out the stagger, or a neighbour of that one. */
    static GridCell nearest(TileMap.Grid grid, int width, int height, int pixelX, int pixelY) {
        double x = pixelX + 0.5 - width / 2.0;
        double y = pixelY + 0.5 - height / 2.0;
        Corner across = grid.nextColumn();
        Corner down = grid.nextRow();
        double area = across.x() * down.y() - across.y() * down.x();
        double right = x - grid.first().x();
        double below = y - grid.first().y();
        int column = (int) Math.floor((right * down.y() - below * down.x()) / area + 0.5);
        int row = (int) Math.floor((below * across.x() - right * across.y()) / area + 0.5);
        var nearest = new GridCell(column, row);
        double least = Double.MAX_VALUE;
        for (int i = 0; i < 9 && (grid.stagger().x() != 0 || grid.stagger().y() != 0); i++) {
            var cell = new GridCell(column + i % 3 - 1, row + i / 3 - 1);
            double dx = (grid.corner(cell.column, cell.row).x() - x) / width;
            double dy = (grid.corner(cell.column, cell.row).y() - y) / height;
            if (dx * dx + dy * dy < least) {
                least = dx * dx + dy * dy;
                nearest = cell;
            }
        }
        return nearest;
    }
}
