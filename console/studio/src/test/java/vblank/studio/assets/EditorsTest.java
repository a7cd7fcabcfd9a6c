package vblank.studio.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Dimension;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.AnimationFrame;
import vblank.api.Level;
import vblank.api.Palette;
import vblank.api.Sprite;
import vblank.api.Tune;
import vblank.cartridge.assets.palette.Colours;
import vblank.project.art.Grid;
import vblank.project.map.Layer;
import vblank.project.map.MapFile;
import vblank.project.map.MapObject;
import vblank.project.map.StarterTiles;
import vblank.project.sprite.Frames;
import vblank.project.sprite.Inks;
import vblank.project.sprite.SpriteFile;
import vblank.studio.map.MapEditor;
import vblank.studio.sound.EffectEditor;
import vblank.studio.sound.MusicEditor;
import vblank.studio.sprite.SpriteEditor;

@Tag("slow")
@ExtendWith(EditorsTest.OnSwingThread.class)
class EditorsTest {
    static final class OnSwingThread implements InvocationInterceptor {
        @Override
        public void interceptTestMethod(
                Invocation<Void> test, ReflectiveInvocationContext<Method> method, ExtensionContext context)
                throws Throwable {
            var failure = new AtomicReference<Throwable>();
            SwingUtilities.invokeAndWait(() -> {
                try {
                    test.proceed();
                } catch (Throwable thrown) {
                    failure.set(thrown);
                }
            });
            if (failure.get() != null) throw failure.get();
        }
    }

    private EditorRig rig;

    @BeforeEach
    void start(@TempDir Path folder) {
        rig = new EditorRig(folder);
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    @Test
    void anAnimationIsDrawnFrameByFrameAndUndoneToAStillPicture() throws Exception {
        Map<String, byte[]> blank =
                SpriteFile.create("hero", Frames.still(new Grid(8, 8)), new Inks(Colours.DEFAULT.own()));
        rig.open(SpriteEditor.KIND, "hero.png", blank);
        rig.drag(rig.surface("SpriteCanvas"), 0, 0, 3, 0);
        rig.press("Add a copy");
        rig.press("Flip left");
        List<AnimationFrame> frames = rig.assets.folder().load(assets -> assets.frames("hero"));
        assertEquals(
                List.of(Palette.WHITE, Sprite.TRANSPARENT),
                frames.stream().map(frame -> frame.sprite().pixel(3, 0)).toList());
        assertEquals(Palette.WHITE, frames.get(1).sprite().pixel(7, 0));
        for (int i = 0; i < 3; i++) rig.undo();
        assertEquals(List.of("hero.png"), rig.assets.names());
        assertArrayEquals(blank.get("hero.png"), rig.assets.read("hero.png"));
    }

    @Test
    void aTypeThatIsStillBeingTypedGoesToItsOwnObjectAndTheNextIsLikeIt() throws Exception {
        rig.open(
                MapEditor.KIND,
                "cave.tmx",
                StarterTiles.withMap(rig.assets.folder(), "cave", new Dimension(10, 8), new Dimension(8, 8)));
        rig.drag(rig.surface("MapCanvas"), 0, 60, 79, 60);
        rig.drag(rig.surface("Rows"), 60, 5);
        rig.drag(rig.surface("MapCanvas"), 20, 20);
        rig.part(JTextField.class, field -> field.getClientProperty(FlatClientProperties.PLACEHOLDER_TEXT) != null)
                .setText("coin");
        rig.drag(rig.surface("MapCanvas"), 44, 20);
        rig.drag(rig.surface("MapCanvas"), 20, 20, 20, 36);
        Level level = rig.assets.folder().load(assets -> assets.level("cave"));
        assertEquals(
                List.of("16.0 32.0", "40.0 16.0"),
                level.objects("coin").stream()
                        .map(coin -> coin.x() + " " + coin.y())
                        .sorted()
                        .toList());
        assertEquals(
                "solid",
                level.layer("ground")
                        .properties(level.layer("ground").get(5, 7))
                        .get("class")
                        .asString());
    }

    @Test
    void aTileChosenOnALayerOfObjectsIsWhatTheNextOnesLookLike() throws Exception {
        rig.open(
                MapEditor.KIND,
                "cave.tmx",
                StarterTiles.withMap(rig.assets.folder(), "cave", new Dimension(10, 8), new Dimension(8, 8)));
        rig.drag(rig.surface("TilePicker"), 4, 4);
        rig.drag(rig.surface("Rows"), 60, 5);
        rig.drag(rig.surface("MapCanvas"), 4, 20);
        rig.drag(rig.surface("TilePicker"), 12, 4);
        rig.drag(rig.surface("MapCanvas"), 20, 20);
        rig.drag(rig.surface("MapCanvas"), 44, 20);
        assertEquals(
                List.of(0, 2, 2),
                new MapFile(rig.assets.folder(), "cave.tmx")
                        .layers().stream()
                                .filter(Layer::holdsObjects)
                                .flatMap(layer -> layer.objects().stream())
                                .map(MapObject::gid)
                                .toList());
    }

    @Test
    void theTextFollowsTheRollAndAMistakeInItStopsTheRoll() throws Exception {
        rig.open(MusicEditor.KIND, "theme.tune", Map.of("theme.tune", "drums: . . . . # beat\n".getBytes(UTF_8)));
        JTextArea text = rig.part(JTextArea.class, JTextArea::isEditable);
        rig.drag(rig.surface("PianoRoll"), 44, 100);
        assertEquals("drums: K . . . # beat\n", text.getText());
        text.replaceRange("Q", 9, 10);
        rig.drag(rig.surface("PianoRoll"), 44, 30);
        rig.press("Repeat");
        assertEquals("drums: K Q . . # beat\n", text.getText());
        assertEquals("drums: K . . . # beat\n", rig.text("theme.tune"), "the game is spared half a word");
        rig.closeTab();
        assertEquals(text.getText(), rig.text("theme.tune"));
        assertTrue(rig.part(JTextArea.class, banner -> !banner.isEditable())
                .getText()
                .startsWith("theme.tune"));
        text.replaceRange("S", 9, 10);
        rig.press("Repeat");
        assertEquals("drums: [K]*2 S . . # beat\n", rig.text("theme.tune"));
    }

    @Test
    void aLineOnTheChartIsARisingEffectAndOneStepToUndo() throws Exception {
        rig.open(EffectEditor.KIND, "up.sfx", Map.of("up.sfx", "tempo 400\nsaw: .\n".getBytes(UTF_8)));
        rig.drag(rig.surface("EffectChart"), 64, 200, 120, 150, 200, 60);
        List<Double> pitches = Tune.once(rig.text("up.sfx")).voices().get(0).stream()
                .map(note -> note.sound().pitch())
                .toList();
        assertTrue(pitches.size() > 6);
        assertEquals(pitches.stream().distinct().sorted().toList(), pitches);
        rig.undo();
        assertEquals("tempo 400\nsaw: .\n", rig.text("up.sfx"));
    }
}
