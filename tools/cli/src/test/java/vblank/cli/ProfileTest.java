package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.cartridge.profile.Profile;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.ProfiledRom;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.profile.ProfileReplay;
import vblank.host.script.RandomInput;
import vblank.host.timeline.Run;
import vblank.machine.Setup;
import vblank.machine.input.Script;
import vblank.machine.judges.Counts;
import vblank.machine.model.Beam;
import vblank.machine.model.Costs;
import vblank.machine.model.Fault;
import vblank.machine.model.Loop;
import vblank.machine.model.Mode;
import vblank.machine.model.Program;
import vblank.machine.model.Settings;

class ProfileTest {
    /** On this clock a cycle is a dot, so the machine's own count of busy dots is a count of cycles. */
    private static final Settings CYCLE_A_DOT = Settings.DEFAULT.with("cpu", Beam.DOTS_PER_SECOND / 1000 + "kHz");

    private static final String AWKWARD = """
            import java.util.*; import vblank.api.*;
            public class Game implements %s {
                static class Late { static int[][] grid = new int[9][9]; }
                record Cell(int x, int y) {}
                Console console; int n;
                int at(int[] cells, int i) { if (i > 3) i++; return cells[i]; }
                public void update(Console c) {
                    console = c;
                    for (int i = 0; i < 6; i++) try { n += at(Late.grid[0], i * 2); } catch (RuntimeException e) { n++; }
                    Integer[] sorted = {3, n, 1};
                    Arrays.sort(sorted, (a, b) -> new Cell(a, b).hashCode() - new Cell(b, a).hashCode());
                    if (c.input().held(Button.A)) c.burn(70_000); else c.waitForLine(n %% 150);
                    if (n > 50) throw new Error() { public String getMessage() { return "at " + n; } };
                }
                public void draw(Screen s) { s.clear(n); List.of(1, 2).forEach(s::clear); }
                public void pass(Hardware h) { n += 4; h.input(); h.update(.1); h.draw(1); h.waitForVblank(); h.copy(1, 0); }
            }
            """;

    @TempDir
    Path folder;

    private static Setup setup(Program program, Settings settings) {
        return new Setup(program).settings(settings).script(RandomInput.events(1, 90));
    }

    /** Stops both machines at dots that fall anywhere in a frame. True if they ended in a fault. */
    private static boolean addsUpAndChangesNothing(Rom rom, Settings settings) throws LoadException {
        ProfiledRom profiled = new ProfiledRom(rom);
        try (Run plain = new Run(setup(rom, settings));
                Run run = new Run(setup(profiled, settings))) {
            profiled.attachTo(run.machine());
            for (long dot = 1; dot < 90 * Beam.DOTS_PER_REFRESH; dot += 23_459) {
                plain.machine().runTo(dot);
                run.machine().runTo(dot);
                Counts counts = plain.machine().counts();
                assertEquals(counts, run.machine().counts());
                assertEquals(counts.busyDots(), sum(profiled.wholeRun()), settings + " at " + dot);
                assertEquals(counts.longestFrameDots(), sum(profiled.heaviestFrame()), settings + " at " + dot);
            }
            assertEquals(plain.hash(), run.hash());
            assertEquals(
                    plain.machine().fault().map(Fault::describe),
                    run.machine().fault().map(Fault::describe));
            return run.machine().fault().isPresent();
        }
    }

    private static long sum(Profile profile) {
        long lines = profile.lines().stream().mapToLong(Profile.Cost::cycles).sum();
        assertEquals(
                lines,
                profile.methods().stream().mapToLong(Profile.Cost::cycles).sum());
        assertEquals(profile.busyCycles(), lines + profile.consoleCycles());
        return profile.busyCycles();
    }

    private Rom awkward(String kind) throws IOException, LoadException {
        return Cartridges.load(Files.writeString(folder.resolve("Game.java"), AWKWARD.formatted(kind)));
    }

    @Test
    void theLinesAndTheConsoleAddUpToTheBusyCyclesInEveryModeAndLoop() throws IOException, LoadException {
        Rom rom = awkward("Cartridge");
        for (Loop loop : Loop.values()) {
            Mode mode = List.of(Mode.values()).get(List.of(Loop.values()).indexOf(loop) % Mode.values().length);
            addsUpAndChangesNothing(
                    rom, CYCLE_A_DOT.with("mode", mode.toString()).with("loop", loop.toString()));
        }
        assertTrue(addsUpAndChangesNothing(awkward("OwnLoop"), CYCLE_A_DOT));
    }

    @ParameterizedTest
    @ValueSource(strings = {"skeleton-patrol", "test-card"})
    void andForBuiltInGames(String game) throws LoadException {
        assertFalse(addsUpAndChangesNothing(Cartridges.load(Path.of("../../games", game)), CYCLE_A_DOT));
    }

    @Test
    void runWritesWhatEachLineCostsByTheTable() throws IOException {
        Path cart = Carts.write(
                folder,
                "int[] make() { return new int[500]; }",
                "console.burn(make().length * 100);",
                "screen.clear(1);");
        Path file = folder.resolve("profile.json");
        assertEquals(new Ran(0, "", ""), Ran.command("run", cart, "--profile", file, "--refreshes", 10, "--load", 7));
        Map<?, ?> frame = (Map<?, ?>) Carts.report(file).get("heaviestFrame");
        assertEquals(Costs.PASS + 7, frame.get("consoleCycles"));
        assertEquals(
                List.of(line(4, "update", 9 + 8 + 50_000), line(5, "draw", 4 + 8 + 19_200), line(3, "make", 3 + 500)),
                frame.get("lines"));
    }

    private static Map<String, Object> line(int line, String method, int cycles) {
        return Map.of("file", "Game.java", "line", line, "class", "Game", "method", method, "cycles", cycles);
    }

    @Test
    void aReplayThatFollowsAGrowingRecordingCountsWhatTheRunDid() throws IOException, LoadException {
        Rom rom = awkward("Cartridge");
        try (Run live = new Run(setup(rom, CYCLE_A_DOT));
                ProfileReplay replay = new ProfileReplay(rom, Script.parse(live.recording(), ""))) {
            Script earlier = Script.parse(live.recording(), "");
            for (int look = 0; look < 5; look++) {
                live.machine().run(7);
                Script recording = Script.parse(live.recording(), "");
                assertTrue(replay.leadsTo(rom, recording));
                assertTrue(replay.play(recording, 4));
                assertFalse(replay.play(recording, 4));
                assertEquals(
                        live.machine().counts().busyDots(), replay.wholeRun().busyCycles());
            }
            assertFalse(replay.leadsTo(rom, earlier));
        }
    }
}
