package vblank.desktop.lab;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Memory;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.host.driving.History;
import vblank.host.driving.Instrument;
import vblank.host.lab.PictureAnalyser;
import vblank.host.lab.Region;
import vblank.host.lab.ShownPicture;
import vblank.host.lab.Viewpoint;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.Unmetered;
import vblank.machine.model.Beam;
import vblank.machine.model.Event;
import vblank.machine.model.Settings;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

/** The lab's instruments, driven as the player would drive them but on virtual time and with no window. */
class InstrumentsTest {
    /** Fills frame n with colour n. */
    private static final class Flat implements Cartridge {
        private int frame;

        @Override
        public void update(Console console) {
            console.watch("frames", () -> frame + " drawn");
        }

        @Override
        public void draw(Screen screen) {
            screen.clear(++frame & 0xFF);
        }
    }

    private final Machine machine =
            new ThreadedMachine(new Setup(new Unmetered(new Flat())).settings(Settings.DEFAULT), Video.THREAD);
    private final Viewpoint viewpoint = new Viewpoint();
    private final History history = new History();
    private final PictureAnalyser analyser = new PictureAnalyser(viewpoint, history, () -> {});

    @AfterEach
    void powerOff() {
        machine.close();
    }

    private void watch() {
        history.attach(machine);
        analyser.attach(machine);
    }

    private int[] pictureAt(long dot) {
        machine.runTo(dot);
        analyser.sample(machine);
        int[] colours = new int[Beam.PIXELS];
        Tints.apply(analyser.sight(), colours);
        return colours;
    }

    private int probes() throws ReflectiveOperationException {
        Object value = machine;
        for (String name : List.of("probes", "all")) {
            Field field = (value instanceof Machine ? Machine.class : value.getClass()).getDeclaredField(name);
            field.setAccessible(true);
            value = field.get(value);
        }
        return ((Object[]) value).length;
    }

    @Test
    void closingLeavesNothingOnTheMachine() throws ReflectiveOperationException {
        int bare = probes();
        List<Instrument> all = List.of(
                analyser,
                new PagesView(viewpoint),
                new TimelineView(viewpoint, analyser),
                new FrameTimesView(viewpoint, analyser),
                new QueuesView(viewpoint));
        all.forEach(instrument -> instrument.attach(machine));
        machine.run(3);
        assertTrue(probes() > bare);
        all.forEach(instrument -> instrument.detach(machine));

        machine.run(3);
        assertEquals(bare, probes());
    }

    @Test
    void theBeamViewIsBrightUpToTheBeamAndDimFromItOn() {
        watch();
        viewpoint.speed = 0;
        viewpoint.beamView = true;
        int[] colours = pictureAt(8 * Beam.DOTS_PER_REFRESH + 50 * Beam.DOTS_PER_LINE + 30);
        int beam = 50 * Screen.WIDTH + 30;
        assertEquals(Palette.rgb(8), colours[beam - 1]);
        assertEquals(colours[Beam.PIXELS - 1], colours[beam]);
        assertTrue((colours[beam] & 0xFF) < (Palette.rgb(7) & 0xFF) / 2, "the white of frame 7, dimmed");
    }

    @Test
    void theBeamIsNotShownAtASpeedAtWhichItWouldFlash() {
        watch();
        viewpoint.speed = 0.25;
        viewpoint.beamView = true;
        machine.runTo(2 * Beam.DOTS_PER_REFRESH + 7500);
        analyser.sample(machine);
        assertEquals(ShownPicture.Kind.NEWEST, analyser.sight().kind());
    }

    @Test
    void lookingBackShowsAndExplainsThatRefresh() {
        watch();
        viewpoint.speed = 0;
        viewpoint.tearOverlay = true;
        machine.run(10);
        machine.send(new Event.Setting("vsync", "off"));
        assertNotEquals(pictureAt(20 * Beam.DOTS_PER_REFRESH + 4000)[0], Palette.rgb(5));
        viewpoint.past = 15;
        analyser.sample(machine);
        assertEquals("Torn", analyser.saying().word());
        viewpoint.past = 5;
        assertEquals(Palette.rgb(5), pictureAt(0)[0]);
        assertEquals("Clean", analyser.saying().word());
    }

    @Test
    void atFullSpeedASentenceStaysLongEnoughToRead() {
        watch();
        machine.send(new Event.Setting("vsync", "off"));
        machine.send(new Event.Setting("load", "170000"));
        machine.run(10);
        Set<String> sentences = new HashSet<>();
        for (int refresh = 0; refresh < 180; refresh++) {
            machine.run(1);
            analyser.sample(machine);
            sentences.add(analyser.saying().sentence());
        }
        assertEquals(2, sentences.size(), sentences.toString());
    }

    @Test
    void aByteIsDescribedByItsRegion() {
        assertEquals(
                "0x690C holds 0x07 = 7: the colour of pixel (12, 40)",
                Region.DISPLAYED_PAGE.describe(40 * Screen.WIDTH + 12, address -> 7));
        assertEquals("0xA004 holds 0x21 = 33: the green of colour 1", Region.PALETTE.describe(4, machine::peek));
        assertTrue(Region.REGISTERS
                .describe(Memory.MODE - Memory.REGISTERS, machine::peek)
                .startsWith("0xA408 holds 0x02 = 2: the mode"));
    }
}
