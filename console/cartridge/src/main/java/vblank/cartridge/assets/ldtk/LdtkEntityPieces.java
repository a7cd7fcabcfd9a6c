package vblank.cartridge.assets.ldtk;

import java.util.ArrayList;
import java.util.List;
import vblank.api.Json;
import vblank.api.LevelObject.Piece;
import vblank.api.Tile;
import vblank.cartridge.assets.AssetException;

/** Cuts an entity's tile into what is drawn for it, by its definition's render mode. Each direction is done alone. */
final class LdtkEntityPieces {
    private static final int MAX_PIECES = 1 << 20;

    /** Some columns or rows of the tile, and the part of the entity that they are stretched over. */
    private record Span(int from, int pixels, double start, double length) {}

    private LdtkEntityPieces() {}

    static List<Piece> of(LdtkTiles shared, Json entity, Json definition, Json set, String name) throws AssetException {
        Json tile = entity.get("__tile");
        int width = entity.get("width").asInt();
        int height = entity.get("height").asInt();
        double across = (double) width / tile.get("w").asInt();
        double down = (double) height / tile.get("h").asInt();
        String mode = definition.get("tileRenderMode").asString("FitInside");
        double scale = switch (mode) {
            case "FitInside" -> Math.min(across, down);
            case "Cover" -> Math.max(across, down);
            default -> 1;
        };
        Json borders = mode.equals("NineSlice") ? definition.get("nineSliceBorders") : Json.of(name, List.of());
        List<Span> columns = spans(
                mode,
                tile.get("w").asInt(),
                width,
                scale,
                entity.get("__pivot").get(0),
                borders.get(3),
                borders.get(1));
        List<Span> rows = spans(
                mode,
                tile.get("h").asInt(),
                height,
                scale,
                entity.get("__pivot").get(1),
                borders.get(0),
                borders.get(2));
        List<Piece> pieces = new ArrayList<>();
        for (Span row : rows) {
            // One piece too many is enough for the level to refuse it.
            for (int i = 0; i < columns.size() && pieces.size() <= MAX_PIECES; i++) {
                Span column = columns.get(i);
                Tile part = shared.region(
                        set,
                        tile.get("x").asInt() + column.from,
                        tile.get("y").asInt() + row.from,
                        column.pixels,
                        row.pixels,
                        name);
                pieces.add(new Piece(
                        part,
                        column.start,
                        row.start,
                        column.length,
                        row.length,
                        definition.get("tileOpacity").asDouble(1)));
            }
        }
        return pieces;
    }

    private static List<Span> spans(
            String mode, int pixels, int size, double scale, Json pivot, Json firstBorder, Json lastBorder) {
        double share = pivot.asDouble(0);
        List<Span> spans = new ArrayList<>();
        switch (mode) {
            case "Stretch" -> spans.add(new Span(0, pixels, 0, size));
            case "Cover", "FullSizeCropped" -> {
                int shown = (int) Math.min(pixels, size / scale + 0.5);
                double length = Math.min(size, pixels * scale);
                spans.add(new Span((int) ((pixels - shown) * share), shown, (size - length) * share, length));
            }
            case "Repeat", "NineSlice" -> {
                int before = firstBorder.asInt(0);
                int after = lastBorder.asInt(0);
                int middle = pixels - before - after;
                spans.add(new Span(0, before, 0, before));
                for (int at = before; middle > 0 && at < size - after && spans.size() <= MAX_PIECES; at += middle) {
                    int length = Math.min(middle, size - after - at);
                    spans.add(new Span(before, length, at, length));
                }
                spans.add(new Span(pixels - after, after, size - after, after));
            }
            default -> spans.add(new Span(0, pixels, (size - pixels * scale) * share, pixels * scale));
        }
        spans.removeIf(span -> span.pixels <= 0);
        return spans;
    }
}
