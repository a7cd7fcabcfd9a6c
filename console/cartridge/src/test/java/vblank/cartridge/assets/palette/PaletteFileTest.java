package vblank.cartridge.assets.palette;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.cartridge.assets.TestPng.bytes;

import java.util.Arrays;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Mutations;
import vblank.cartridge.assets.TestFiles;
import vblank.cartridge.assets.TestPng;

class PaletteFileTest {
    private static final int[] COLOURS = {0xFF8800, 0x000000, 0x0A0B0C};
    private static final Map<String, byte[]> FILES = Map.of(
            "palette.hex", "ff8800\n000000\n0a0b0c".getBytes(UTF_8),
            "palette.gpl",
                    "GIMP Palette\nName: Dusk\nColumns: 4\n#\n255 136   0\tOrange\n  0 0 0\n10\t11\t12\t0a0b0c\n"
                            .getBytes(UTF_8),
            "palette.png",
                    new TestPng(1, 1, 8, 3, false)
                            .chunk("PLTE", bytes(255, 136, 0, 0, 0, 0, 10, 11, 12))
                            .end(bytes(0, 2)));

    @Test
    void everyFormatKeepsItsOrder() throws Exception {
        for (var file : FILES.entrySet()) {
            assertArrayEquals(COLOURS, PaletteFile.parse(file.getValue(), file.getKey()), file.getKey());
        }
    }

    @Test
    void trueColourSwatchesAreTakenInReadingOrder() throws Exception {
        byte[] png = TestPng.row(0xFFFF8800, 0xFFFF8800, 0x00123456, 0xFF000000, 0xFF0A0B0C);
        assertArrayEquals(COLOURS, PaletteFile.parse(png, "palette.png"));
    }

    @Test
    void hexReadsAsPeopleTypeIt() throws Exception {
        String typed = "; mine\r\n #FF8800 \r\n\r\n# the dark ones\r\n0x000000,\r\n0A0b0C // nearly\r\n";
        assertArrayEquals(COLOURS, PaletteFile.parse(typed.getBytes(UTF_16), "Palette.HEX"));
    }

    @Test
    void aMistypedColourIsNotTakenForAComment() {
        assertRefused("palette.hex", "000000\n#ff880\n", "palette.hex:2: \"#ff880\" is not a colour");
        assertRefused("palette.hex", "#ff88oo\n", "palette.hex:1:");
        assertRefused("palette.gpl", "GIMP Palette\n256 0 0\n", "palette.gpl:2:");
    }

    @Test
    void aPaletteHoldsFromOneTo256Colours() {
        assertRefused("palette.hex", "\n", "no colours");
        assertRefused("palette.hex", "123456\n".repeat(257), "more than 256");
    }

    @Property(seed = "3", tries = 400)
    void aDamagedPaletteGivesColoursOrNamesItself(@ForAll long seed) {
        FILES.forEach((name, file) -> {
            try {
                int[] all = new Colours(PaletteFile.parse(Mutations.of(file, seed), name)).all();
                assertTrue(Arrays.stream(all).allMatch(rgb -> rgb >>> 24 == 0));
            } catch (AssetException e) {
                assertTrue(e.getMessage().startsWith(name), e.getMessage());
            }
        });
    }

    private static void assertRefused(String name, String text, String words) {
        String message = assertThrows(AssetException.class, () -> PaletteFile.parse(text.getBytes(UTF_8), name))
                .getMessage();
        assertTrue(message.contains(words), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#f80'                         | ff8800
            255,136,0                      | ff8800
            rgb(255, 136, 0) orange        | ff8800
            ff8800ff/102030ff              | ff8800 102030
            ffff8800/ff102030              | ff8800 102030
            ;paint.net/ff8800ff            | 8800ff
            JASC-PAL/0100/256/255 136 0    | ff8800
            '# add more later/ff8800'      | ff8800
            """)
    void ordinaryTypingIsRead(String lines, String expected) throws AssetException {
        assertArrayEquals(
                Arrays.stream(expected.split(" ", -1))
                        .mapToInt(hex -> Integer.parseInt(hex, 16))
                        .toArray(),
                PaletteFile.parse(lines.replace('/', '\n').getBytes(UTF_8), "palette.hex"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ff8800ff          | could be ff8800 with its alpha last, or 8800ff
            '#0Off0'          | is not a colour
            ff8800;00ff00     | holds more than one colour
            '#f80 #0f0'       | holds more than one colour
            1,2,3,4,5,6       | holds more than one colour
            """)
    void aDoubtfulLineIsNamed(String line, String cause) {
        assertRefused("palette.hex", "000000\n" + line, "palette.hex:2: \"" + line + "\" " + cause);
    }

    @Test
    void anOlderRomKeepsTheColoursThatItsDoubtfulPaletteGaveIt() throws AssetException {
        var files = new TestFiles().with("palette.hex", "ff8800ff\n102030;00ff00\n#0Off0");
        assertArrayEquals(
                new int[] {0x8800FF, 0x102030}, Colours.ofRom(files, "").own());
    }
}
