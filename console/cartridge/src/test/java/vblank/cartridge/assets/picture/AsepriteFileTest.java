package vblank.cartridge.assets.picture;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.cartridge.assets.TestFiles.art;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.api.AnimationFrame;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Mutations;
import vblank.cartridge.assets.TestFiles;
import vblank.cartridge.assets.palette.Colours;
import vblank.machine.model.CartridgeFault;

class AsepriteFileTest {
    private final TestFiles files = new TestFiles();

    @Test
    void theFirstFrameShowsTheVisibleLayersInTheirOrder() {
        TestAseprite file = indexed()
                .layer(1, 0, 0, 0, 255)
                .cel(0, 0, 0, 2, 1, 1, 1, 0)
                .layer(1, 0, 0, 0, 255)
                .cel(1, 1, 0, 1, 2)
                .layer(1, 0, 0, 0, 255)
                .cel(2, -1, -3, 3, 3, 3, 3, 3, 3, 3)
                .layer(0, 1, 0, 0, 255)
                .layer(1, 0, 1, 3, 255)
                .cel(4, 0, 0, 1, 4)
                .layer(65, 0, 0, 0, 255)
                .cel(5, 0, 0, 1, 4);
        assertEquals(
                "12/13",
                art(files.with("a.ase", file.endFrame(1).file()).assets().sprite("a")));
    }

    @Test
    void theTransparentIndexShowsOnABackgroundLayer() {
        files.with(
                "a.ase",
                indexed()
                        .layer(9, 0, 0, 0, 255)
                        .cel(0, 0, 0, 2, 0, 1)
                        .endFrame(1)
                        .file());
        assertEquals("01/..", art(files.assets().sprite("a")));
    }

    @ParameterizedTest
    @CsvSource({
        "0,255,64",
        "0,128,96",
        "1,255,32",
        "2,255,160",
        "3,255,65",
        "4,255,64",
        "5,255,128",
        "6,255,171",
        "7,255,0",
        "8,255,64",
        "9,255,96",
        "10,255,64",
        "11,255,128",
        "16,255,192",
        "17,255,64",
        "18,255,255"
    })
    void greysBlendByModeAndOpacity(int mode, int opacity, int grey) throws AssetException {
        TestAseprite file = new TestAseprite(16)
                .layer(1, 0, 0, 0, 255)
                .cel(0, 0, 0, 1, 128, 255)
                .layer(1, 0, 0, mode, opacity)
                .cel(1, 0, 0, 1, 64, 255);
        assertEquals(
                0xFF000000 | grey * 0x010101, PictureFile.read(file.endFrame(1).file(), "a").argb[0]);
    }

    @Test
    void aGroupsOpacityAppliesToItsLayersTogether() throws AssetException {
        TestAseprite file = new TestAseprite(32)
                .layer(1, 1, 0, 0, 100)
                .layer(1, 0, 1, 0, 255)
                .cel(1, 0, 0, 1, 9, 9, 9, 255)
                .layer(1, 0, 1, 0, 255)
                .cel(2, 0, 0, 1, 1, 2, 3, 255);
        assertEquals(100 << 24 | 0x010203, PictureFile.read(file.endFrame(1).file(), "a").argb[0]);
    }

    @Test
    void framesHaveTheirTimesTilemapsAndLinkedCels() {
        List<AnimationFrame> frames =
                files.with("a.aseprite", threeFrames(0, 0)).assets().frames("a");
        assertEquals(
                List.of("12/34", "31/42", "12/34"),
                frames.stream().map(frame -> art(frame.sprite())).toList());
        assertEquals(
                List.of(0.001, 0.002, 0.003),
                frames.stream().map(AnimationFrame::seconds).toList());
    }

    @ParameterizedTest
    @CsvSource({"0,0,123", "1,0,321", "2,0,1232", "3,0,3212", "0,2,123123", "2,2,12321"})
    void aTagPlaysInItsDirection(int direction, int repeats, String order) {
        List<AnimationFrame> frames =
                files.with("a.ase", threeFrames(direction, repeats)).assets().frames("a", "WALK");
        assertEquals(order, times(frames));
    }

    @Test
    void anExportedSheetHasItsTrimmedFramesWholeAgain() {
        List<AnimationFrame> frames = files.assets().frames("sheet", "back");
        assertEquals(
                List.of("../.5", "12/34"),
                frames.stream().map(frame -> art(frame.sprite())).toList());
        assertEquals(0.25, frames.get(0).seconds());
        files.assertFault(
                assets -> assets.frames("sheet", "run"), "sheet.json has no tag called \"run\". It has back.");
    }

    @Test
    void aPngOfTheSameNameStillWins() {
        assertEquals(
                7,
                files.with("sheet.aseprite", threeFrames(0, 0))
                        .assets()
                        .sprite("sheet")
                        .width());
    }

    @Test
    void itsPaletteCanBeTheCartridges() throws AssetException {
        files.with(
                "a.ase",
                new TestAseprite(32).palette(0x010203, 0xFFEEDD).endFrame(1).file());
        assertArrayEquals(
                new int[] {0x010203, 0xFFEEDD}, Colours.of(files, "A.ase").own());
    }

    @Property(seed = "5", tries = 1000)
    void anyDamageLeavesFramesOrAFaultThatNamesTheFile(@ForAll long seed) {
        try {
            assertFalse(files.with("a.ase", Mutations.of(threeFrames(2, 0), seed))
                    .assets()
                    .frames("a", "walk")
                    .isEmpty());
        } catch (CartridgeFault e) {
            assertTrue(e.getMessage().contains("a.ase"), e.getMessage());
        }
    }

    private static byte[] threeFrames(int direction, int repeats) {
        return indexed()
                .tileSet(1, 2, 3, 4)
                .layer(1, 2, 0, 0, 255)
                .tag("walk", 0, 2, direction, repeats)
                .tilemap(0, 0)
                .endFrame(1)
                .tilemap(0, 5)
                .endFrame(2)
                .link(0, 0)
                .endFrame(3)
                .file();
    }

    private static TestAseprite indexed() {
        return new TestAseprite(8).palette(Arrays.copyOf(Colours.DEFAULT.all(), 5));
    }

    /** Red below, and above a dull blue whose saturation is 0.4 and whose luminosity is 0.244. */
    @ParameterizedTest
    @CsvSource({"12,3636ff", "13,932d2d", "14,4141a7", "15,cf0000"})
    void hueSaturationColourAndLuminosityWorkOnWholeColours(int mode, String expected) throws AssetException {
        TestAseprite file = new TestAseprite(32)
                .layer(1, 0, 0, 0, 255)
                .cel(0, 0, 0, 1, 255, 0, 0, 255)
                .layer(1, 0, 0, mode, 255)
                .cel(1, 0, 0, 1, 51, 51, 153, 255);
        assertEquals(
                "ff" + expected,
                Integer.toHexString(PictureFile.read(file.endFrame(1).file(), "a").argb[0]));
    }

    @Test
    void aBlendModeDoesNotReachBelowItsGroup() {
        TestAseprite file = indexed()
                .layer(1, 0, 0, 0, 255)
                .cel(0, 0, 0, 2, 1, 1)
                .layer(1, 1, 0, 0, 255)
                .layer(1, 0, 1, 1, 255)
                .cel(2, 0, 0, 1, 4);
        assertEquals(
                "41/..",
                art(files.with("a.ase", file.endFrame(1).file()).assets().sprite("a")));
    }

    /** The outer tag has frames 1 to 5, and the inner one 2 to 4. */
    @ParameterizedTest
    @CsvSource({"0,0,2,12342345", "0,1,0,14325", "0,2,2,1234325", "1,1,0,52341"})
    void aTagPlaysTheTagsInsideIt(int outer, int inner, int repeats, String order) {
        TestAseprite file = indexed().tag("all", 0, 4, outer, 0).tag("middle", 1, 3, inner, repeats);
        for (int millis = 1; millis <= 5; millis++) file.endFrame(millis);
        assertEquals(order, times(files.with("a.ase", file.file()).assets().frames("a", "all")));
    }

    @Test
    void aSheetWhoseKeysWereSortedPlaysInTheOrderOfItsNumbers() {
        String frames = Stream.of(1, 10, 11, 2, 3, 4, 5, 6, 7, 8, 9)
                .map("'a %1$d.ase':{'duration':%1$d, 'frame':{'h':1, 'w':1, 'x':0, 'y':0}}"::formatted)
                .collect(Collectors.joining(",", "{'frames':{", "}, 'meta':{'image':'/home/artist/sheet.png'}}"));
        assertEquals(
                "1234567891011",
                times(files.with("a.json", frames.replace('\'', '"')).assets().frames("a")));
    }

    @Test
    void aSheetsInnerPaddingIsTakenOff() {
        files.with("a.json", """
                {"frames":[{"frame":{"x":0, "y":0, "w":4, "h":4}, "spriteSourceSize":{"x":0, "y":0, "w":2, "h":2},
                  "sourceSize":{"w":2, "h":2}}], "meta":{"image":"sheet.png"}}""");
        assertEquals("12/34", art(files.assets().frames("a").get(0).sprite()));
    }

    private static String times(List<AnimationFrame> frames) {
        return frames.stream()
                .map(frame -> "" + Math.round(frame.seconds() * 1000))
                .collect(Collectors.joining());
    }
}
