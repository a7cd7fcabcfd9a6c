package vblank.cartridge.assets.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vblank.api.Palette;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Budget;
import vblank.cartridge.assets.Bytes;
import vblank.cartridge.assets.TypedText;
import vblank.machine.model.BlendMode;

/** An Aseprite file: a header, and then for each frame a list of chunks. A frame is unpacked when it is asked for. */
public final class AsepriteFile {
    private static final int HEADER = 128;
    private static final int MAX_LAYERS = 1024;
    private static final int MAX_DEPTH = 16;
    private static final List<BlendMode> MODES = List.of(BlendMode.values());

    /**
     * A named run of frames.
     *
     * @param direction 0 for forward, 1 for reverse, 2 for ping-pong and 3 for ping-pong in reverse
     * @param repeats the passes that it makes, or 0 for ever
     */
    public record Tag(String name, int first, int last, int direction, int repeats) {}

    /** If the header says so, a group is {@code apart}: its layers are drawn {@code into} it first. */
    private record Layer(
            String name,
            boolean shown,
            boolean background,
            int mode,
            int opacity,
            int tileSet,
            boolean apart,
            int into) {}

    private record Cel(int x, int y, int opacity, int type, int z, ByteBuffer data) {}

    private record TileStrip(int count, int width, int height, boolean zeroIsEmpty, ByteBuffer packed) {}

    @SuppressWarnings("ArrayRecordComponent") // Frames are never compared, and share a palette until one changes it.
    private record Frame(int millis, Map<Integer, Cel> cels, int[] palette) {}

    private final String name;
    private final int width;
    private final int height;
    private final int pixelBytes;
    private final int flags;
    private final int transparent;
    private final List<Layer> layers = new ArrayList<>();
    private final List<Frame> frames = new ArrayList<>();
    private final List<Tag> tags = new ArrayList<>();
    private final Map<Integer, TileStrip> tileSets = new HashMap<>();
    private final Budget work = new Budget(
            16L * ArgbImage.MAX_PIXELS,
            "the frames, groups and cels have more pixels than 8192x8192, which is the limit. Merge some layers.");

    /** The index of the latest layer at each depth of nesting. */
    private final List<Integer> nesting = new ArrayList<>();

    private int[] palette = {};
    private boolean newPalette;

    public AsepriteFile(byte[] file, String name) throws AssetException {
        this.name = name;
        ByteBuffer in = Bytes.littleEndian(file);
        if (file.length < HEADER) {
            throw AssetException.damaged(name, "it ends too soon");
        }
        width = in.getChar(8);
        height = in.getChar(10);
        pixelBytes = in.getChar(12) / 8;
        flags = in.getInt(14);
        transparent = in.get(28) & 0xFF;
        if (in.getChar(6) == 0 || (pixelBytes != 1 && pixelBytes != 2 && pixelBytes != 4)) {
            throw AssetException.damaged(name, "its header is wrong");
        }
        try {
            in.position(HEADER);
            while (frames.size() < in.getChar(6)) {
                frame(Bytes.take(in, in.getInt() - 4), in.getChar(18));
            }
        } catch (IndexOutOfBoundsException | BufferUnderflowException e) {
            throw AssetException.damaged(name, "frame " + (frames.size() + 1) + " is broken");
        }
    }

    public static boolean is(byte[] file) {
        return Bytes.hasTag(file, 4, "\u00E0\u00A5");
    }

    public int frameCount() {
        return frames.size();
    }

    public int millis(int frame) {
        return frames.get(frame).millis;
    }

    public List<Tag> tags() {
        return tags;
    }

    /** The first frame's palette, as 0xRRGGBB. */
    public int[] palette() {
        return Arrays.stream(frames.get(0).palette).map(argb -> argb & 0xFFFFFF).toArray();
    }

    /** The visible layers of a frame, flattened. */
    public ArgbImage picture(int frame) throws AssetException {
        try {
            return flatten(frames.get(frame), -1);
        } catch (IndexOutOfBoundsException | BufferUnderflowException e) {
            throw AssetException.damaged(name, "frame " + (frame + 1) + " is broken");
        }
    }

    private void frame(ByteBuffer in, int defaultMillis) throws AssetException {
        if (in.getChar(0) != 0xF1FA) {
            throw AssetException.damaged(name, "frame " + (frames.size() + 1) + " is not where it should be");
        }
        int chunks = in.getInt(8) != 0 ? in.getInt(8) : in.getChar(2);
        Map<Integer, Cel> cels = new HashMap<>();
        in.position(12);
        for (; chunks != 0; chunks--) {
            int size = in.getInt();
            int type = in.getChar();
            ByteBuffer chunk = Bytes.take(in, size - 6);
            switch (type) {
                case 0x0004, 0x0011 -> oldPalette(chunk, type == 0x0004 ? 255 : 63);
                case 0x2004 -> layer(chunk);
                case 0x2005 -> cel(chunk, cels);
                case 0x2018 -> tags(chunk);
                case 0x2019 -> palette(chunk);
                case 0x2023 -> tileSet(chunk);
                default -> {} // Slices, user data and the colour profile do not change the stored pixels.
            }
        }
        frames.add(new Frame(in.getChar(4) > 0 ? in.getChar(4) : defaultMillis, cels, palette));
    }

    private void layer(ByteBuffer in) throws AssetException {
        int depth = in.getChar(4);
        if (layers.size() == MAX_LAYERS || depth > MAX_DEPTH) {
            throw new AssetException(name + " has more than " + MAX_LAYERS + " layers, or groups more than " + MAX_DEPTH
                    + " deep, which are the limits. Merge some.");
        }
        int parent = depth == 0 ? -1 : nesting.get(depth - 1);
        nesting.subList(depth, nesting.size()).clear();
        nesting.add(layers.size());
        int bits = in.getChar(0);
        int type = in.getChar(2);
        boolean visibleAndNoReference = (bits & 0x41) == 1;
        int mode = in.getChar(10);
        int opacity = (flags & 1) == 0 ? 255 : in.get(12) & 0xFF;
        Bytes.take(in, 16);
        layers.add(new Layer(
                string(in),
                visibleAndNoReference && (parent < 0 || layers.get(parent).shown),
                (bits & 8) != 0,
                mode,
                opacity,
                type == 2 ? in.getInt() : -1,
                type == 1 && (flags & 2) != 0,
                parent < 0 || layers.get(parent).apart ? parent : layers.get(parent).into));
    }

    private void cel(ByteBuffer in, Map<Integer, Cel> cels) throws AssetException {
        int layer = in.getChar(0);
        ByteBuffer head = Bytes.take(in, 16);
        Cel cel =
                new Cel(head.getShort(2), head.getShort(4), head.get(6) & 0xFF, head.getChar(7), head.getShort(9), in);
        Cel drawn = cel.type == 1 ? frames.get(in.getChar()).cels.get(layer) : cel;
        if (drawn == null) {
            return; // A link to a cel that was deleted shows nothing.
        }
        if (drawn.type > 3 || layer >= layers.size()) {
            throw AssetException.damaged(name, "frame " + (frames.size() + 1) + " has a broken cel");
        }
        cels.put(layer, new Cel(cel.x, cel.y, cel.opacity, drawn.type, cel.z, drawn.data));
    }

    private void tags(ByteBuffer in) {
        for (int count = Bytes.take(in, 10).getChar(); count > 0; count--) {
            ByteBuffer tag = Bytes.take(in, 17);
            tags.add(new Tag(
                    string(in),
                    tag.getChar(0),
                    tag.getChar(2),
                    tag.get(4) >>> 2 == 0 ? tag.get(4) : 0,
                    tag.getChar(5)));
        }
    }

    private void palette(ByteBuffer in) {
        ByteBuffer head = Bytes.take(in, 20);
        newPalette = true;
        // One more than a palette may hold, so that a longer one is refused as a palette and still shows as a picture.
        palette = Arrays.copyOf(palette, Math.max(0, Math.min(head.getInt(0), Palette.SIZE + 1)));
        for (int i = head.getInt(4); i <= head.getInt(8) && i < palette.length; i++) {
            boolean named = (in.getChar() & 1) != 0;
            palette[i] = argb(in.getInt());
            if (named) {
                string(in);
            }
        }
    }

    private void oldPalette(ByteBuffer in, int brightest) {
        int index = 0;
        for (int packets = newPalette ? 0 : in.getChar(); packets > 0; packets--) {
            index += in.get() & 0xFF;
            int end = Math.min(Palette.SIZE, index + ((in.get() - 1) & 0xFF) + 1);
            palette = Arrays.copyOf(palette, Math.max(palette.length, end));
            for (; index < end; index++) {
                palette[index] = 0xFF;
                for (int channel = 0; channel < 3; channel++) {
                    palette[index] = palette[index] << 8 | (in.get() & brightest) * 255 / brightest;
                }
            }
        }
    }

    private void tileSet(ByteBuffer in) throws AssetException {
        ByteBuffer head = Bytes.take(in, 32);
        string(in);
        int bits = head.getInt(4);
        if ((bits & 2) == 0) {
            return; // Its tiles are in another file, which Aseprite does not open either.
        }
        Bytes.take(in, (bits & 1) == 0 ? 0 : 8);
        ByteBuffer packed = Bytes.take(in, in.getInt());
        tileSets.put(
                head.getInt(0),
                new TileStrip(head.getInt(8), head.getChar(12), head.getChar(14), (bits & 4) != 0, packed));
    }

    private ArgbImage flatten(Frame frame, int group) throws AssetException {
        work.spend((long) width * height + layers.size(), name);
        var canvas = new ArgbImage(width, height, name);
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i).shown && layers.get(i).into == group) {
                order.add(i);
            }
        }
        order.sort(Comparator.<Integer>comparingInt(i -> i + z(frame.cels.get(i)))
                .thenComparingInt(i -> z(frame.cels.get(i))));
        for (int index : order) {
            Layer layer = layers.get(index);
            Cel cel = frame.cels.get(index);
            if (layer.apart) {
                canvas.draw(flatten(frame, index), 0, 0, layer.opacity, MODES.get(layer.mode));
            } else if (cel != null) {
                draw(canvas, cel, layer, frame.palette);
            }
        }
        return canvas;
    }

    private static int z(@Nullable Cel cel) {
        return cel == null ? 0 : cel.z;
    }

    private void draw(ArgbImage canvas, Cel cel, Layer layer, int[] colours) throws AssetException {
        ByteBuffer in = cel.data.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        int columns = in.getChar();
        int rows = in.getChar();
        int opacity = BlendMode.times(cel.opacity, layer.opacity);
        ArgbImage.checkSize(columns, rows, "A cel of " + name);
        work.spend((long) columns * rows, name);
        if (cel.type != 3) {
            ByteBuffer pixels = cel.type == 0 ? in : inflate(in, columns * rows * pixelBytes);
            canvas.draw(pixels(pixels, columns, rows, layer, colours), cel.x, cel.y, opacity, MODES.get(layer.mode));
            return;
        }
        ByteBuffer masks = Bytes.take(in, 28);
        TileStrip set = tileSets.get(layer.tileSet);
        if (set == null || masks.getChar(0) != 32) {
            throw AssetException.damaged(
                    name, "the tilemap " + TypedText.quote(layer.name) + " has no tiles in the file");
        }
        ArgbImage.checkSize(set.width, set.height, "A tile of " + name);
        int area = set.width * set.height;
        work.spend((long) area * set.count * pixelBytes, name);
        work.spend((long) area * columns * rows, name);
        ByteBuffer strip = inflate(set.packed, area * set.count * pixelBytes);
        ByteBuffer cells = inflate(in, columns * rows * 4);
        for (int i = 0; i < columns * rows; i++) {
            int cell = cells.getInt();
            int id = cell & masks.getInt(2);
            if (id >= 0 && id < set.count && (id > 0 || !set.zeroIsEmpty)) {
                ArgbImage tile = pixels(strip.position(id * area * pixelBytes), set.width, set.height, layer, colours)
                        .flipped(
                                (cell & masks.getInt(14)) != 0,
                                (cell & masks.getInt(6)) != 0,
                                (cell & masks.getInt(10)) != 0,
                                name);
                canvas.draw(
                        tile,
                        cel.x + (long) (i % columns) * set.width,
                        cel.y + (long) (i / columns) * set.height,
                        opacity,
                        MODES.get(layer.mode));
            }
        }
    }

    private ArgbImage pixels(ByteBuffer in, int columns, int rows, Layer layer, int[] colours) throws AssetException {
        var picture = new ArgbImage(columns, rows, name);
        for (int i = 0; i < picture.argb.length; i++) {
            if (pixelBytes == 4) {
                picture.argb[i] = argb(in.getInt());
            } else if (pixelBytes == 2) {
                picture.argb[i] = (in.get() & 0xFF) * 0x010101 | in.get() << 24;
            } else {
                int index = in.get() & 0xFF;
                picture.indices[i] = (byte) index;
                picture.argb[i] =
                        index >= colours.length || (index == transparent && !layer.background) ? 0 : colours[index];
            }
        }
        return picture;
    }

    private ByteBuffer inflate(ByteBuffer packed, int size) throws AssetException {
        return Bytes.littleEndian(Bytes.inflate(Bytes.rest(packed), false, size, name));
    }

    /** From red, green, blue and alpha, read as one little-endian number. */
    private static int argb(int abgr) {
        return Integer.rotateRight(Integer.reverseBytes(abgr), 8);
    }

    private static String string(ByteBuffer in) {
        return new String(Bytes.rest(Bytes.take(in, in.getChar())), UTF_8);
    }
}
