package vblank.cartridge.assets.cache;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.cartridge.assets.TestPng.bytes;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import vblank.api.Assets;
import vblank.api.Palette;
import vblank.api.Sprite;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.AssetSource;
import vblank.cartridge.assets.TestPng;
import vblank.cartridge.assets.palette.Colours;
import vblank.machine.model.CartridgeFault;

class AssetCacheTest {
    private final Map<String, byte[]> files = new TreeMap<>();
    private final AssetSource source = new AssetSource() {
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
    };

    @Test
    void coloursMapExactlyOrToTheNearestAndAlphaBelow128IsTransparent() throws Exception {
        files.put("a.png", TestPng.row(0xFF000000 | Palette.rgb(Palette.RED), 0xFF0101FE, 0x80000000, 0x7F000000));
        assertPixels(assets().sprite("a"), Palette.RED, Palette.cube(0, 0, 5), Palette.BLACK, Sprite.TRANSPARENT);
    }

    @Test
    void spritesUseOnlyTheCartridgesOwnColoursAndTheOtherIndicesKeepTheirDefaults() throws Exception {
        files.put("palette.hex", "ffffff\n000080".getBytes(UTF_8));
        files.put("a.png", TestPng.row(0xFF0000FF, 0xFFFFFF00));
        assertPixels(assets().sprite("a"), 1, 0);
        assertEquals(0x000080, Colours.of(source).all()[1]);
        assertEquals(Palette.rgb(2), Colours.of(source).all()[2]);
    }

    @Test
    void anIndexedPictureKeepsItsChoiceBetweenEqualColours() throws Exception {
        var png = new TestPng(2, 1, 8, 3, false).chunk("PLTE", bytes(9, 9, 9, 9, 9, 9));
        files.put("palette.png", png.end(bytes(0, 1, 0)));
        assertPixels(assets().sprite("palette"), 1, 0);
    }

    @Test
    void twoPalettesMustAgree() throws Exception {
        files.put("palette.hex", "010203".getBytes(UTF_8));
        files.put("palette.gpl", "1 2 3".getBytes(UTF_8));
        assertEquals(0x010203, Colours.of(source).all()[0]);
        files.put("palette.gpl", "1 2 4".getBytes(UTF_8));
        assertThrows(AssetException.class, () -> Colours.of(source));
    }

    @Test
    void everySpellingOfANameGivesTheOneSprite() throws Exception {
        files.put("Art/Héros.PNG", TestPng.row(0));
        Assets assets = assets();
        for (String name : List.of("art/héros", "ART\\HÉROS.png", "./art/he\u0301ros", "assets/art/héros.png")) {
            assertSame(assets.sprite("Art/Héros.PNG"), assets.sprite(name), name);
        }
    }

    @Test
    void theKindAskedForChoosesTheEnding() throws Exception {
        var wav = new ByteArrayOutputStream();
        var format = new AudioFormat(8000, 16, 1, true, false);
        var samples = new AudioInputStream(new ByteArrayInputStream(new byte[20]), format, 10);
        AudioSystem.write(samples, AudioFileFormat.Type.WAVE, wav);
        files.putAll(Map.of("door.png", TestPng.row(0, 0), "door.wav", wav.toByteArray(), "door.txt", bytes('x')));
        assertEquals(2, assets().sprite("door").width());
        assertEquals(10, assets().sound("door").sampleCount());
        assertEquals("x", assets().text("door"));
        files.put("door.csv", bytes('y'));
        assertFault(() -> assets().text("door"), "could be door.csv or door.txt");
    }

    @Test
    void textReadsTheSameHoweverItWasSaved() throws Exception {
        files.put("a.txt", "\uFEFFé\r\nb\rc".getBytes(UTF_8));
        files.put("b.txt", "é\nb\nc".getBytes(ISO_8859_1));
        assertEquals("é\nb\nc", assets().text("a"));
        assertEquals("é\nb\nc", assets().text("b"));
    }

    @Test
    void aMissingNameListsNearOnes() {
        files.putAll(Map.of("art/hero.png", bytes(), "wall.png", bytes(), "jump.mp3", bytes()));
        assertFault(() -> assets().sprite("hreo"), "called \"hreo\" in assets/. Did you mean art/hero.png?");
        assertFault(() -> assets().sprite("dragon"), "There is only art/hero.png, wall.png.");
        assertFault(() -> assets().sound("jump"), "jump.mp3 is in the MP3 format");
    }

    @Test
    void aDamagedFileIsAFaultThatNamesIt() {
        files.putAll(Map.of("a.png", bytes(1), "a.wav", bytes(1)));
        assertFault(() -> assets().sprite("a"), "a.png is not a PNG");
        assertFault(() -> assets().sound("a"), "a.wav is");
    }

    @Test
    void noNameReachesOutside() {
        for (String name : List.of("../a.txt", "x/../../a.txt", "..\\a.txt", "/a.txt", "C:\\a.txt")) {
            assertFault(() -> assets().text(name), "outside the cartridge");
        }
    }

    private Assets assets() throws AssetException {
        return new AssetCache(source, Colours.of(source));
    }

    private static void assertPixels(Sprite sprite, int... row) {
        assertArrayEquals(
                row,
                IntStream.range(0, sprite.width()).map(x -> sprite.pixel(x, 0)).toArray());
    }

    private static void assertFault(Executable use, String words) {
        String message = assertThrows(CartridgeFault.class, use).getMessage();
        assertTrue(message.contains(words), message);
    }
}
