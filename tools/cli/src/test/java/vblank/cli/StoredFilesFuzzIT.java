package vblank.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JPanel;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.course.Slide;
import vblank.course.grading.HandIn;
import vblank.course.grading.HandIns;
import vblank.course.grading.Mark;
import vblank.course.grading.Scheme;
import vblank.course.grading.SolutionScheme;
import vblank.desktop.keys.GamepadControl;
import vblank.desktop.keys.KeyMap;
import vblank.desktop.ui.Preferences;
import vblank.desktop.ui.Theme;
import vblank.host.capture.Png;
import vblank.host.driving.Launch;
import vblank.host.driving.Options;
import vblank.host.driving.Player;
import vblank.host.save.SaveStates;
import vblank.host.save.SaveStore;
import vblank.machine.Setup;
import vblank.machine.input.Script;
import vblank.machine.model.Beam;
import vblank.machine.model.Control;
import vblank.machine.model.Event;

/** Damages the files of the data folder, and a class's hand-ins, as {@link FuzzIT} does. */
@Tag("fuzz")
class StoredFilesFuzzIT {
    private static final String BLANK =
            "import vblank.api.*; public class A implements Cartridge { public void update(Console c) {} public void draw(Screen s) {} }";

    private static final int LONGEST_REPLAY = 2000;

    @TempDir
    Path folder;

    private final List<String> notices = new CopyOnWriteArrayList<>();

    @Test
    void saveState() throws IOException, LoadException {
        Rom rom = Cartridges.load(Release.file("sample.rom"));
        try (Player player = new Player(
                new Player.Host(folder, List.of(), TimeTravel.NOWHERE, status -> {}, notices::add, fault -> {}))) {
            Options options = new Options(Map.of(), OptionalLong.of(1), Script.EMPTY);
            player.insert(new Launch(rom, Optional.empty(), options));
            player.pause(true);
            player.send(new Event.Press(2, Control.A));
            player.send(new Event.Type("a #"));
            player.send(new Event.Setting("mode", "triple"));
            player.step(machine -> machine.run(4));
            player.saveState(1).join();
            SaveStates states = player.states().orElseThrow();
            FuzzIT.fuzz("state", Files.readAllBytes(states.recording(1)), input -> {
                Files.write(states.recording(1), input);
                notices.clear();
                Optional<String> before = player.recording().join();
                CompletableFuture<String> loaded = player.loadState(1);
                if (isLong(states, rom)) {
                    // A state that claims to be hours long is replayed until the user does something else.
                    player.reset();
                } else if (loaded.handle((news, refused) -> refused != null).join()) {
                    assertTrue(notices.get(0).startsWith("Slot 1 was not loaded"), notices.get(0));
                    assertEquals(before, player.recording().join(), "the present run");
                }
                new TimeTravel(player, new Random(1)).forwards(0);
                assertArrayEquals(input, Files.readAllBytes(states.recording(1)));
                return notices.stream().findFirst();
            });
        }
    }

    private static boolean isLong(SaveStates states, Rom rom) {
        try {
            return Beam.refresh(states.read(1, rom).dot()) > LONGEST_REPLAY;
        } catch (IOException refused) {
            return false;
        }
    }

    @Test
    void pictureOfASaveState() throws IOException {
        SaveStates states = new SaveStates(folder, "sample");
        Png.write(states.picture(1), new int[160 * 120], 1);
        FuzzIT.fuzz("state-picture", Files.readAllBytes(states.picture(1)), input -> {
            Files.write(states.picture(1), input);
            return states.thumbnail(1).isPresent() ? Optional.empty() : Optional.of("The slot shows no picture.");
        });
    }

    @Test
    void keptSave() throws IOException {
        try (SaveStore store = SaveStore.open(folder, "sample", notices::add)) {
            FuzzIT.fuzz("kept-save", Release.bytes("sample.sav"), input -> {
                notices.clear();
                byte[] before = store.ram();
                if (store.bringBack(Files.write(folder.resolve("sample.sav.kept-1"), input))) {
                    return Optional.empty();
                }
                assertArrayEquals(before, store.ram(), "the saved game");
                return Optional.of(notices.get(0));
            });
        }
    }

    @Test
    void settings() throws IOException {
        Path file = folder.resolve("settings.properties");
        KeyEvent key = new KeyEvent(new JPanel(), KeyEvent.KEY_PRESSED, 0, 0, KeyEvent.VK_I, 'i');
        String more = "theme=light\nsound.volume=40\n";
        FuzzIT.fuzz(
                "settings", (new String(Release.bytes("settings.properties"), UTF_8) + more).getBytes(UTF_8), input -> {
                    Files.write(file, input);
                    notices.clear();
                    Preferences preferences = new Preferences(folder, notices::add);
                    boolean refused = !notices.isEmpty();
                    KeyMap keys = new KeyMap(preferences);
                    keys.button(GamepadControl.SOUTH);
                    keys.button(1, key);
                    Theme.of(preferences);
                    preferences.number("window.width", 0, 0, 9999);
                    preferences.put("fuzzed", "yes");
                    preferences.save();
                    if (refused) {
                        assertArrayEquals(input, Files.readAllBytes(file), "the file was not kept");
                    } else {
                        Preferences again = new Preferences(folder, notices::add);
                        assertEquals(Optional.of("yes"), again.get("fuzzed"));
                        assertEquals(preferences.get("key.up.1"), again.get("key.up.1"));
                    }
                    return notices.stream().findFirst();
                });
    }

    @Test
    void zipOfHandIns() throws IOException {
        FuzzIT.fuzz("class.zip", classZip(project()), this::unpack);
    }

    /** The class's zip is packed afresh, so the other student's work has to come through. */
    @Test
    void zipOfOneStudent() throws IOException {
        FuzzIT.fuzz("student.zip", project(), input -> {
            Optional<String> refusal = unpack(classZip(input));
            assertTrue(notices.contains("ann"), notices.toString());
            return refusal;
        });
    }

    private static byte[] project() throws IOException {
        return FuzzIT.zip(new TreeMap<>(Map.of(
                "game/src/A.java", BLANK.getBytes(UTF_8),
                "game/assets/a.txt", new byte[3],
                "game/cartridge.properties", "title=A".getBytes(UTF_8))));
    }

    private static byte[] classZip(byte[] project) throws IOException {
        return FuzzIT.zip(new TreeMap<>(Map.of("ann/A.java", BLANK.getBytes(UTF_8), "bob.zip", project)));
    }

    /** Marks a class as {@code vblank grade} does. The names of those who pass go in the notices. */
    private Optional<String> unpack(byte[] zip) throws IOException {
        notices.clear();
        List<String> refusals = new ArrayList<>();
        try (HandIns finder = new HandIns(Files.write(folder.resolve("class.zip"), zip), output -> false)) {
            Scheme scheme = new SolutionScheme(new Slide(BLANK).load(), Setup::new, 1);
            for (HandIn handIn : finder.all()) {
                Mark mark = handIn.mark(scheme, folder.resolve("picture.png"));
                (mark.passed() ? notices : refusals).add(handIn.name() + (mark.passed() ? "" : ": " + mark.detail()));
            }
        } catch (IOException | LoadException e) {
            refusals.add(e.getMessage());
        }
        return refusals.stream().findFirst();
    }
}
