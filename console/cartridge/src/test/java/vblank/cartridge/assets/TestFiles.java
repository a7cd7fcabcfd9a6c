package vblank.cartridge.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import vblank.api.Assets;
import vblank.api.Level;
import vblank.api.Sprite;
import vblank.cartridge.assets.cache.AssetCache;
import vblank.cartridge.assets.palette.Colours;
import vblank.machine.model.CartridgeFault;
import vblank.machine.raster.PageWriter;
import vblank.machine.raster.Rasteriser;

/**
 * The sample files, to be edited in memory. In the digits of text art, sheet.png holds the tiles 12/34 and 5e/ee, with a
 * margin and a spacing of 1. tone.ogg is half a second of 440 Hz at 22,050 Hz, whose two channels average 10,000.
 */
public final class TestFiles implements AssetSource {
    private final SortedMap<String, byte[]> files = new TreeMap<>();

    public TestFiles() {
        for (String name : ("sheet.png sheet.json map.tmx set.tsx bat.tx endless.tmj town.tmx town.tiled-project"
                        + " world.ldtk cave.ldtkl keep.ldtk font.fnt tone.ogg")
                .split(" ", -1)) {
            try (InputStream in = TestFiles.class.getResourceAsStream(name)) {
                files.put(name, in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public List<String> names() {
        return List.copyOf(files.keySet());
    }

    @Override
    public byte[] read(String name) {
        return files.get(name);
    }

    @Override
    public String place() {
        return "in assets/";
    }

    public TestFiles with(String name, byte[] bytes) {
        files.put(name, bytes);
        return this;
    }

    public TestFiles with(String name, String text) {
        return with(name, text.getBytes(UTF_8));
    }

    /** Replaces the first match of a pattern, which must have one. */
    public TestFiles edit(String name, String pattern, String replacement) {
        String text = new String(read(name), UTF_8);
        String edited = text.replaceFirst(pattern, replacement);
        assertTrue(!edited.equals(text), pattern);
        return with(name, edited);
    }

    public Assets assets() {
        return new AssetCache(this, Colours.DEFAULT);
    }

    public void assertFault(Consumer<Assets> use, String... words) {
        String message =
                assertThrows(CartridgeFault.class, () -> use.accept(assets())).getMessage();
        for (String word : words) {
            assertTrue(message.contains(word), message);
        }
    }

    /** As text art, with a slash between rows. */
    public static String art(Sprite sprite) {
        var rows = new StringJoiner("/");
        for (int y = 0; y < sprite.height(); y++) {
            var row = new StringBuilder();
            for (int x = 0; x < sprite.width(); x++) {
                row.append(sprite.pixel(x, y) < 0 ? "." : Integer.toHexString(sprite.pixel(x, y)));
            }
            rows.add(row);
        }
        return rows.toString();
    }

    public static String art(Level level) {
        return art(picture(level));
    }

    public static Sprite picture(Level level) {
        var canvas = new Rasteriser(new NoPage()).newCanvas(level.width(), level.height());
        canvas.level(level, 0, 0);
        return canvas.toSprite();
    }

    private static final class NoPage implements PageWriter {
        @Override
        public void call() {}

        @Override
        public byte[] page() {
            return new byte[0];
        }

        @Override
        public boolean claim(int first, int last, int cycles) {
            return false;
        }

        @Override
        public void put(int address, byte colour) {}

        @Override
        public void skip() {}
    }
}
