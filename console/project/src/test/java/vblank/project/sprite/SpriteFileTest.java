package vblank.project.sprite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import vblank.api.AnimationFrame;
import vblank.api.Sprite;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.palette.Colours;
import vblank.project.art.Brush;
import vblank.project.art.Grid;
import vblank.project.art.Sketcher;
import vblank.project.art.TestProject;

class SpriteFileTest {
    private static final Inks INKS = new Inks(Colours.DEFAULT.own());
    private static final int ODD_COLOUR = 0xFF123457;

    @Property(tries = 30, seed = "1")
    void anyEditsReadBackTheSameAndUndoToTheFirstBytes(@ForAll long seed) throws Exception {
        var random = new Random(seed);
        TestProject project =
                TestProject.inMemory().write(Map.of("hero.png", trueColour(ODD_COLOUR, 0, 0x80FF0000, 0xFF000000)));
        List<Map<String, String>> history = new ArrayList<>(List.of(project.contents()));
        for (int i = 0; i < 12; i++) {
            var file = new SpriteFile(project.folder, "hero.png");
            Frames next = change(file.frames(), random, "tag" + i);
            history.add(project.write(file.write(next)).contents());

            var again = new SpriteFile(project.folder, "hero.png");
            assertEquals(Optional.empty(), again.locked());
            assertEquals(outline(next), outline(again.frames()));
            List<Sprite> inGame = next.size() == 1
                    ? List.of(project.folder.<Sprite>load(assets -> assets.sprite("hero")))
                    : again.played(Optional.empty()).stream()
                            .map(AnimationFrame::sprite)
                            .toList();
            assertEquals(
                    next.list().stream()
                            .map(frame -> frame.pixels().map(INKS::flatten))
                            .toList(),
                    inGame.stream().map(Inks::read).toList());
        }
        project.assertUndoesThrough(history);
    }

    @Test
    void whatIsNotChangedKeepsItsBytes() throws Exception {
        TestProject project = exported("");
        Map<String, String> before = project.contents();
        var file = new SpriteFile(project.folder, "hero.png");
        assertEquals(before, project.write(file.write(file.frames())).contents());
        assertEquals(
                before.get("hero.png"),
                project.write(file.write(file.frames().timed(0, 70))).contents().get("hero.png"));
        assertTrue(project.text("hero.json").contains("hitbox")
                && project.text("hero.json").contains("pingpong"));
    }

    @Test
    void aSheetWithTrimmedFramesIsOnlyCopied() throws Exception {
        TestProject project = exported(
                ", \"trimmed\": true, \"spriteSourceSize\": {\"x\": 1, \"y\": 0, \"w\": 1, \"h\": 2}, \"sourceSize\": {\"w\": 3, \"h\": 2}");
        var file = new SpriteFile(project.folder, "hero.png");
        assertThrows(AssetException.class, () -> file.write(file.frames()));
        project.write(SpriteFile.create("copy", file.frames(), file.inks()));
        assertEquals(outline(file.frames()), outline(new SpriteFile(project.folder, "copy.png").frames()));
    }

    @Test
    void aGamesOwnJsonIsNotReplacedByFrames() throws Exception {
        TestProject project = TestProject.inMemory()
                .write(Map.of("hero.png", trueColour(0, 0, 0, 0)))
                .write("hero.json", "{\"speed\": 3}");
        var file = new SpriteFile(project.folder, "hero.png");
        assertEquals(
                Set.of("hero.png"),
                file.write(file.frames().painted(0, new Grid(2, 2).map(cell -> Inks.cell(3))))
                        .keySet());
        assertThrows(AssetException.class, () -> file.write(file.frames().duplicated(0)));
    }

    @Test
    void aChangedColourKeepsItsIndexInEveryPictureAndTheFileKeepsItsForm() throws Exception {
        TestProject project = TestProject.inMemory()
                .write("broken.png", "")
                .write("palette.gpl", "GIMP Palette\r\n# 1 2 3\r\n0 0 0\tnight\r\n255 0 0\tblood\r\n200 0 0\trust\r\n")
                .write(Map.of("hero.png", trueColour(0xFFFF0000, 0xFFC80000, 0, ODD_COLOUR)));
        Grid before = new SpriteFile(project.folder, "hero.png").frames().pixels(0);
        project.write(PaletteEdit.set(project.folder, 1, 0x0010FF));
        assertEquals(
                "GIMP Palette\r\n# 1 2 3\r\n0 0 0\tnight\r\n0 16 255\tblood\r\n200 0 0\trust\r\n",
                project.text("palette.gpl"));
        assertEquals(before, new SpriteFile(project.folder, "hero.png").frames().pixels(0));
        assertEquals(
                4,
                project.write(PaletteEdit.set(project.folder, 3, 0x445566))
                        .folder
                        .colours()
                        .own()
                        .length);
    }

    @Test
    void aDamagedPictureIsNamed() throws Exception {
        TestProject project =
                TestProject.inMemory().write(Map.of("hero.png", Arrays.copyOf(trueColour(0, 0, 0, 0), 40)));
        assertTrue(assertThrows(AssetException.class, () -> new SpriteFile(project.folder, "hero.png"))
                .getMessage()
                .startsWith("hero.png"));
    }

    private static Frames change(Frames frames, Random random, String tag) {
        int frame = random.nextInt(frames.size());
        var area = new Rectangle(random.nextInt(3) - 1, -1, 1 + random.nextInt(20), 1 + random.nextInt(20));
        return switch (random.nextInt(9)) {
            case 0 -> frames.duplicated(frame);
            case 1 -> frames.size() > 1 ? frames.without(frame) : frames.duplicated(0);
            case 2 -> frames.size() > 1 ? frames.timed(frame, 1 + random.nextInt(999)) : frames.duplicated(0);
            case 3 -> frames.swapped(frame, random.nextInt(frames.size()));
            case 4 -> frames.tagged(frames.tags().size(), tag, frame, random.nextInt(frames.size()));
            case 5 -> frames.each(pixels -> pixels.region(area));
            default ->
                frames.painted(
                        frame,
                        Sketcher.scribble(
                                frames.pixels(frame),
                                new Brush.Stamp(Grid.of(Inks.cell(random.nextInt(256)))),
                                random));
        };
    }

    private static List<Object> outline(Frames frames) {
        return List.of(
                frames.list().stream()
                        .map(frame -> List.of(frame.pixels(), frame.millis()))
                        .toList(),
                frames.tags().stream()
                        .map(tag -> List.of(tag.name(), tag.first(), tag.last()))
                        .toList());
    }

    private static TestProject exported(String more) throws IOException {
        return TestProject.inMemory()
                .write(Map.of("hero.png", trueColour(0xFF000000, 0, 0, 0xFFFFFFFF)))
                .write("hero.json", """
                {"frames": {"hero 0": {"frame": {"x": 0, "y": 0, "w": 1, "h": 2}, "duration": 50%s},
                            "hero 1": {"frame": {"x": 1, "y": 0, "w": 1, "h": 2}, "duration": 90%s}},
                 "meta": {"image": "hero.png", "slices": [{"name": "hitbox"}],
                          "frameTags": [{"name": "walk", "from": 0, "to": 1, "direction": "pingpong"}]}}
                """.formatted(more, more));
    }

    private static byte[] trueColour(int... argb) throws IOException {
        var image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 2, 2, argb, 0, 2);
        var png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return png.toByteArray();
    }
}
