package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Screen;
import vblank.cartridge.profile.Tracer;
import vblank.cartridge.rewrite.Tracing;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.script.RandomInput;
import vblank.host.timeline.Run;
import vblank.host.timeline.Timeline;
import vblank.host.why.PixelHistory;
import vblank.host.why.Reply;
import vblank.host.why.Sighting;
import vblank.machine.Setup;
import vblank.machine.model.Beam;
import vblank.machine.model.Event;
import vblank.machine.model.Mode;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;
import vblank.machine.threads.ThreadedMachine.Video;

/** Questions about the built-in games give true answers, and change nothing. */
@Tag("slow")
class WhyGamesIT {
    private static final int REFRESHES = 200;

    @ParameterizedTest
    @ValueSource(strings = {"skeleton-patrol", "slap-ring", "skirmish"})
    void theLastWriteHasThePixelsColourInEveryMode(String game) throws Exception {
        Rom rom = Cartridges.load(game).rewindable();
        for (Mode mode : Mode.values()) {
            for (String vsync : List.of("on", "off")) {
                Settings settings =
                        Settings.DEFAULT.with("mode", mode.toString()).with("vsync", vsync);
                check(new Setup(rom).settings(settings).script(RandomInput.events(1, REFRESHES, 1)), 12);
            }
        }
    }

    @Test
    void soItHasWhileTheModeChangesAndInAnOwnLoop() throws Exception {
        Random random = new Random(2);
        List<Stamped> switches = new ArrayList<>();
        for (int refresh = 1; refresh < REFRESHES; refresh += 3) {
            switches.add(new Stamped(
                    refresh,
                    new Event.Setting(
                            "mode",
                            List.of(Mode.values()).get(random.nextInt(4)).toString())));
        }
        check(new Setup(Cartridges.load("test-card")).script(switches), 100);
        check(new Setup(RewindIT.awkward(true)), 30);
    }

    private static void check(Setup setup, int questions) {
        Random random = new Random(setup.settings().toString().hashCode());
        try (Run straight = new Run(setup);
                Timeline timeline = new Timeline(setup, List.of(), Video.INLINE, List.of(), Timeline.Listener.NONE)) {
            for (int i = 1; i <= questions; i++) {
                timeline.advance(WhyIT.dot(i * REFRESHES / questions)
                        - random.nextLong(2) * random.nextInt(Beam.DOTS_PER_REFRESH));
                int x = random.nextInt(Screen.WIDTH);
                int y = random.nextInt(Screen.HEIGHT);
                int colour = timeline.machine().scanned()[y * Screen.WIDTH + x] & 0xFF;
                Reply answer = WhyIT.ask(timeline, rerun -> PixelHistory.ask(rerun, x, y, rerun.now));
                List<Sighting> writes = answer.sightings();
                String where = setup.settings() + " " + timeline.dot() + " " + answer.title() + " " + answer.note();
                assertEquals(
                        colour,
                        writes.isEmpty()
                                ? 0
                                : writes.get(writes.size() - 1)
                                        .drawn()
                                        .orElseThrow()
                                        .colour(),
                        where);
                assertFalse(writes.stream().anyMatch(write -> write.place().isEmpty()), where);
            }
            timeline.advance(WhyIT.dot(REFRESHES + 10));
            straight.machine().run(REFRESHES + 10);
            assertEquals(straight.hash(), timeline.run().hash());
        }
    }

    @Test
    void aTornRefreshNamesAFrameForEachSideOfTheTear() throws Exception {
        Setup setup = new Setup(Cartridges.load("test-card")).settings(Settings.DEFAULT.with("vsync", "off"));
        try (Timeline timeline = new Timeline(setup, List.of(), Video.INLINE, List.of(), Timeline.Listener.NONE)) {
            timeline.advance(WhyIT.dot(100));
            long torn = WhyIT.dot(timeline.lastTornBefore(90) + 1);
            Reply top = WhyIT.ask(timeline, rerun -> PixelHistory.ask(rerun, 0, 0, torn));
            Reply bottom = WhyIT.ask(timeline, rerun -> PixelHistory.ask(rerun, 159, 119, torn));
            long frame = top.sightings().get(0).drawn().orElseThrow().frame();
            assertTrue(top.note().startsWith("This refresh is torn. The beam took this pixel from frame " + frame));
            assertTrue(bottom.sightings().get(0).drawn().orElseThrow().frame() > frame);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"skeleton-patrol", "slap-ring", "skirmish", "awkward"})
    void tracedCodeRunsToTheSameCycle(String game) throws Exception {
        Rom rom = (game.equals("awkward") ? RewindIT.awkward(false) : Cartridges.load(game)).rewindable();
        long[] variables = {0};
        Tracer tracer = new Tracer() {
            @Override
            public boolean reached(boolean entering) {
                return variables[0] < 100_000;
            }

            @Override
            public void locals(Map<String, Object> values) {
                variables[0] += values.size();
            }
        };
        Setup setup = new Setup(rom).script(RandomInput.events(1, REFRESHES, 1));
        try (Run plain = new Run(setup);
                Run traced = new Run(setup.with(rom.with(Tracing.stores(rom.code(), tracer))))) {
            plain.machine().run(REFRESHES);
            traced.machine().run(REFRESHES);
            assertEquals(plain.machine().fault(), traced.machine().fault());
            assertEquals(plain.machine().counts(), traced.machine().counts());
            assertEquals(plain.hash(), traced.hash());
            assertTrue(variables[0] > 1000);
        }
    }
}
