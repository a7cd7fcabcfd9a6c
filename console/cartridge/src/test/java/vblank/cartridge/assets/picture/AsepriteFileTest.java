package vblank.cartridge.assets.picture;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.cartridge.assets.TestFiles.art;

import java.util.Arrays;
import java.util.List;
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
    @CsvSource({"0,255,64", "0,128,96", "1,255,32", "2,255,160", "4,255,64", "5,255,128", "16,255,192"})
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
        assertEquals(
                order,
                String.join(
                        "",
                        frames.stream()
                                .map(frame -> "" + Math.round(frame.seconds() * 1000))
                                .toList()));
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
}
