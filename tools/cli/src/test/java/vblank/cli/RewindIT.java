package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.script.RandomInput;
import vblank.host.timeline.Run;
import vblank.host.timeline.Timeline;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.model.Beam;
import vblank.machine.model.Loop;
import vblank.machine.model.Mode;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;
import vblank.machine.sound.AudioSink;
import vblank.machine.threads.ThreadedMachine.Video;

/** A run that plays on with wrong input, goes back and resumes is the straight run, to the last dot and sample. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF)
class RewindIT {
    private static final int REFRESHES = 150;
    private static final Map<String, Rom> ROMS = new HashMap<>();

    private static Rom rom(String name) throws Exception {
        if (!ROMS.containsKey(name)) {
            ROMS.put(
                    name,
                    Cartridges.BUILT_IN.contains(name) ? Cartridges.load(name) : awkward(name.equals("own loop")));
        }
        return ROMS.get(name);
    }

    static Rom awkward(boolean ownLoop) throws Exception {
        String source = Files.readString(Path.of("src/test/resources/awkward/Awkward.java"));
        String own =
                "implements OwnLoop { public void pass(Hardware h) { h.input(); h.update(0.02); h.draw(order % 3); h.sleep(0.004); h.show(order % 3); }";
        Path file = Files.createDirectories(Path.of("target", "awkward")).resolve("Awkward.java");
        return Cartridges.load(
                Files.writeString(file, ownLoop ? source.replace("implements Cartridge {", own) : source));
    }

    /** Keeps the last block that it heard for each refresh. */
    private static final class Ear implements AudioSink {
        final Map<Long, Integer> blocks = new TreeMap<>();

        @Override
        public void accept(long refresh, short[] samples) {
            blocks.put(refresh, Arrays.hashCode(samples));
        }

        @Override
        public boolean needsEveryRefresh() {
            return true;
        }
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void awkwardCartridgesRewindInEveryModeAndLoop(Mode mode) throws Exception {
        for (Loop loop : Loop.values()) {
            check("awkward", mode, loop, (mode + " " + loop).hashCode());
        }
        check("own loop", mode, Loop.FIXED, mode.toString().hashCode());
    }

    @Property(seed = "1", tries = 12)
    void theBuiltInGamesRewind(@ForAll Mode mode, @ForAll Loop loop, @ForAll long seed) throws Exception {
        check(Cartridges.BUILT_IN.get(Math.floorMod(seed, Cartridges.BUILT_IN.size())), mode, loop, seed);
    }

    @Test
    void closingLetsGoOfTheSnapshots() throws Exception {
        Timeline timeline =
                new Timeline(new Setup(rom("awkward")), List.of(), Video.INLINE, List.of(), Timeline.Listener.NONE);
        try (timeline) {
            timeline.advance(Beam.DOTS_PER_SECOND);
            assertTrue(timeline.snapshotBytes() > 0);
        }
        assertEquals(0, timeline.snapshotBytes());
    }

    private static void check(String name, Mode mode, Loop loop, long seed) throws Exception {
        Rom rom = rom(name);
        Random random = new Random(seed);
        int players = rom.manifest().players();
        Settings settings = Settings.DEFAULT.with("mode", mode.toString()).with("loop", loop.toString());
        List<Stamped> right = RandomInput.events(seed, REFRESHES, players);

        Ear straightEar = new Ear();
        List<Object> straight;
        try (Run run = new Run(
                new Setup(rom).settings(settings).seed(seed).script(right), Video.INLINE, List.of(straightEar))) {
            run.machine().run(REFRESHES);
            assertEquals(Optional.empty(), run.machine().fault());
            straight = outcome(run);
        }

        Ear ear = new Ear();
        Video video = random.nextBoolean() ? Video.THREAD : Video.INLINE;
        try (Timeline timeline = new Timeline(
                new Setup(rom).settings(settings).seed(seed), List.of(), video, List.of(ear), Timeline.Listener.NONE)) {
            Run first = timeline.run();
            // The first detour starts before any input, so that it is the one that initialises the classes.
            for (long refresh : List.of(8L, 20L + random.nextInt(50), 80L + random.nextInt(60))) {
                long dot = refresh * Beam.DOTS_PER_REFRESH + random.nextInt(Beam.DOTS_PER_REFRESH);
                play(timeline, right, dot);
                List<Stamped> wrong = RandomInput.events(random.nextLong(), 2 * REFRESHES, players);
                play(timeline, wrong, dot + (10 + random.nextInt(70)) * (long) Beam.DOTS_PER_REFRESH);
                timeline.seek(dot);
                assertEquals(dot, timeline.machine().dot());
                timeline.forgetFuture();
            }
            play(timeline, right, (long) REFRESHES * Beam.DOTS_PER_REFRESH);
            assertEquals(straight, outcome(timeline.run()), name + " " + settings);
            assertTrue(first.equals(timeline.run()), "it went back by snapshots, not from power-on");
        }
        ear.blocks.keySet().removeIf(refresh -> refresh >= REFRESHES);
        assertEquals(straightEar.blocks, ear.blocks, "the sound");
    }

    /** Sends each event live, just before its refresh. */
    private static void play(Timeline timeline, List<Stamped> events, long dot) {
        Machine machine = timeline.machine();
        for (long refresh = machine.nextRefresh(); refresh * Beam.DOTS_PER_REFRESH < dot; refresh++) {
            timeline.advance(refresh * Beam.DOTS_PER_REFRESH);
            for (Stamped event : events) {
                if (event.refresh() == refresh) {
                    timeline.run().send(event.event());
                }
            }
        }
        timeline.advance(dot);
    }

    private static List<Object> outcome(Run run) {
        return List.of(
                run.hash(),
                run.machine().counts(),
                Arrays.hashCode(run.machine().saveRam()),
                run.recording());
    }
}
