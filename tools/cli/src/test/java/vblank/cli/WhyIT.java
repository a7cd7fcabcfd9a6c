package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Palette;
import vblank.cartridge.jvm.Agent;
import vblank.cartridge.rewrite.Redefinition;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.timeline.Rerun;
import vblank.host.timeline.Timeline;
import vblank.host.why.FieldChanges;
import vblank.host.why.FieldTree;
import vblank.host.why.LineCosts;
import vblank.host.why.LineRuns;
import vblank.host.why.PixelHistory;
import vblank.host.why.Reply;
import vblank.host.why.Sighting;
import vblank.host.why.WhatIf;
import vblank.machine.Setup;
import vblank.machine.input.Script;
import vblank.machine.model.Beam;
import vblank.machine.threads.ThreadedMachine.Video;

/** Each question finds its line in a cartridge with three bugs. {@link WhyWithAgentIT} runs these on redefined classes. */
class WhyIT {
    static final Path BUGS = Path.of("src/test/resources/why/Bugs.java");
    private static Rom rom;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private Timeline timeline;

    @BeforeAll
    static void load() throws Exception {
        rom = Cartridges.load(BUGS);
    }

    @BeforeEach
    void play() {
        Setup setup = new Setup(rom)
                .script(Script.parse("250 tap a", "the test"))
                .out(new PrintStream(printed, true, StandardCharsets.UTF_8));
        timeline = new Timeline(setup, List.of(), Video.INLINE, List.of(), Timeline.Listener.NONE);
        timeline.advance(dot(330));
    }

    @AfterEach
    void close() {
        timeline.close();
    }

    static long dot(long refresh) {
        return refresh * Beam.DOTS_PER_REFRESH;
    }

    static <T> T ask(Timeline timeline, Function<Rerun, T> question) {
        Rerun rerun = new Rerun(timeline, () -> {}, part -> true);
        try (rerun) {
            return question.apply(rerun);
        } finally {
            timeline.seek(rerun.destination());
        }
    }

    private <T> T ask(Function<Rerun, T> question) {
        return ask(timeline, question);
    }

    private Reply then(Reply answer, String label) {
        return ask(answer.offers().stream()
                .filter(offer -> offer.label().equals(label))
                .findFirst()
                .orElseThrow()
                .question());
    }

    private Reply lastChange(String... path) {
        return ask(rerun -> FieldChanges.ask(rerun, List.of(path), true));
    }

    static int line(String comment) throws Exception {
        List<String> lines = Files.readAllLines(BUGS);
        return 1
                + lines.indexOf(lines.stream()
                        .filter(line -> line.endsWith("// " + comment))
                        .findFirst()
                        .orElseThrow());
    }

    private static List<Integer> lines(Reply answer) {
        return answer.sightings().stream()
                .map(seen -> seen.place().orElseThrow().getLineNumber())
                .toList();
    }

    private static FieldTree.Row row(Sighting sighting, List<String> path) {
        return sighting.values().stream()
                .filter(row -> row.path().equals(path))
                .findFirst()
                .orElseThrow();
    }

    private String field(String name) {
        return FieldTree.read(timeline.machine().cartridge().orElseThrow(), Set.of()).stream()
                .filter(row -> row.name().equals(name))
                .findFirst()
                .orElseThrow()
                .value();
    }

    @Test
    void aPixelNamesEachCallThatDrewItWithThePictureAfter() throws Exception {
        Reply answer = ask(rerun -> PixelHistory.ask(rerun, 80, 60, rerun.now));
        assertEquals(List.of(line("clears"), line("draws the key"), line("hides the key")), lines(answer));
        assertEquals(
                List.of("clear", "sprite", "fillRect"),
                answer.sightings().stream().map(Sighting::what).toList());
        Sighting last = answer.sightings().get(2);
        assertEquals(
                List.of("panel", "draw"),
                last.stack().stream().map(StackTraceElement::getMethodName).toList());
        assertEquals(Palette.RED, last.drawn().orElseThrow().colour());
        assertArrayEquals(
                timeline.machine().colours(),
                last.drawn().orElseThrow().picture().get());
        int[] withKey =
                answer.sightings().get(1).drawn().orElseThrow().picture().get();
        assertEquals(rom.palette()[15], withKey[60 * 160 + 80]);
        assertEquals(rom.palette()[Palette.NAVY], withKey[51 * 160 + 61]);

        Reply all = then(answer, "Every call");
        assertEquals(
                List.of("clear", "sprite", "fillCircle", "text", "text", "text", "fillRect"),
                all.sightings().stream().map(Sighting::what).toList());
        assertArrayEquals(
                withKey, all.sightings().get(1).drawn().orElseThrow().picture().get());
    }

    @Test
    void aFieldLeadsFromChangeToChangeAndBack() throws Exception {
        Reply earned = lastChange("score");
        assertEquals(List.of(line("earns")), lines(earned));
        assertEquals("22", field("score"));
        Reply halved = then(earned, "Earlier");
        assertEquals(List.of(line("halves")), lines(halved));
        assertEquals("25 \u2192 12", halved.sightings().get(0).what());
        assertEquals("250", field("ticks"));
        assertEquals("15 \u2192 25", then(halved, "Earlier").sightings().get(0).what());
        Reply again = ask(rerun -> FieldChanges.ask(rerun, List.of("score"), false));
        assertEquals(halved.note(), again.note());
        assertEquals(
                "It does not change after this.",
                then(then(again, "Later"), "Later").note());
    }

    @Test
    void aFieldThatNeverChangedLeavesTheGameWhereItIs() throws Exception {
        long dot = timeline.dot();
        assertEquals("It has not changed before this.", lastChange("keys").note());
        assertEquals(dot, timeline.dot());
    }

    @Test
    void itFindsChangesMadeByTheJdkAndInStaticsEntitiesAndBoot() throws Exception {
        assertEquals(List.of(line("ages")), lines(lastChange("world", "Bugs.Coin #1", "age")));
        assertEquals(List.of(line("visits")), lines(lastChange("static fields", "Bugs", "visits")));
        assertEquals(List.of(line("fills")), lines(lastChange("keys", "[1]")));
        Reply born = lastChange("guards", "[1]", "number");
        assertEquals(List.of(line("enlists")), lines(born));
        assertEquals("guards[2].number", born.title());
    }

    @Test
    void aFaultLeadsToTheNullAndThatToItsStoreThoughTheListHasMoved() throws Exception {
        timeline.advance(dot(500));
        Reply before = ask(rerun -> LineRuns.beforeFault(rerun, timeline.fault().orElseThrow()));
        assertEquals(Optional.empty(), timeline.fault());
        assertEquals("400", field("ticks"));
        assertEquals(List.of(line("faults")), lines(before));
        assertEquals("4", row(before.sightings().get(0), List.of("letters")).value());
        FieldTree.Row blamed = row(before.sightings().get(0), ((Reply.Suspect) before.extra()).path());
        assertEquals("null", blamed.value());
        assertEquals(List.of("guards", "[1]", "post"), blamed.field());

        Reply stored = ask(rerun -> FieldChanges.ask(rerun, blamed.field(), true));
        assertEquals(List.of(line("stores the null")), lines(stored));
        assertEquals("70", field("ticks"));
        assertEquals(List.of(line("enlists")), lines(then(stored, "Earlier")));
    }

    @Test
    void aNullDeepInAStaticArrayIsFoundToo(@TempDir Path folder) throws Exception {
        Rom deep = Cartridges.load(Files.writeString(folder.resolve("Deep.java"), """
                package game;
                import vblank.api.*;
                class Deep implements Cartridge {
                    static class Room { String[] names = {"a", "b"}; int size() { return 1 + names.length / 2 * 2 / 2 * 2 / 2 * 2 / 2; } }
                    static Room room = new Room();
                    int ticks;
                    public void update(Console c) {
                        if (++ticks == 20) room.names[1] = null;
                        for (int i = 0; ticks == 90 && i < room.size(); i++) room.names[i].length();
                    }
                    public void draw(Screen s) {}
                }
                """));
        timeline.close();
        timeline = new Timeline(new Setup(deep), List.of(), Video.INLINE, List.of(), Timeline.Listener.NONE);
        timeline.advance(dot(100));
        Reply before = ask(rerun -> LineRuns.beforeFault(rerun, timeline.fault().orElseThrow()));
        assertEquals(Optional.empty(), timeline.fault());
        FieldTree.Row blamed = row(before.sightings().get(0), ((Reply.Suspect) before.extra()).path());
        assertEquals(List.of(8), lines(ask(rerun -> FieldChanges.ask(rerun, blamed.field(), true))));
    }

    @Test
    void aLineGivesEachRunWithItsVariables() throws Exception {
        int writes = line("writes");
        Reply answer = ask(rerun -> LineRuns.ask(rerun, "/any/folder/Bugs.java", writes, true));
        assertEquals(
                List.of("0", "10", "20"),
                answer.sightings().stream()
                        .map(run -> row(run, List.of("top")).value())
                        .toList());
        int loop = line("enlists");
        assertEquals(
                List.of("0", "1", "2", "3", "4"),
                ask(rerun -> LineRuns.ask(rerun, "Bugs.java", loop, true)).sightings().stream()
                        .map(round -> row(round, List.of("i")).value())
                        .toList());
        timeline.seek(dot(330));
        int stores = line("stores the null");
        Reply once = ask(rerun -> LineRuns.ask(rerun, "Bugs.java", stores, true));
        assertEquals(
                "\"gate\"",
                row(once.sightings().get(0), List.of("guard", "post")).value());
        assertEquals("It has not run before this.", then(once, "Earlier").note());
        assertEquals("It does not run after this.", then(once, "Later").note());
        assertEquals(
                "This line has no code to run.",
                ask(rerun -> LineRuns.ask(rerun, "Bugs.java", 1, true)).note());
    }

    @Test
    void theMarginCountsRunsAndCycles() throws Exception {
        LineCosts.Frame frame = ask(new LineCosts()::ask);
        assertEquals(3, frame.at("a/Bugs.java", line("writes")).orElseThrow().runs());
        assertEquals(Optional.empty(), frame.at("a/Bugs.java", line("faults")));
        assertEquals(
                Beam.PIXELS,
                (double) frame.at("Bugs.java", line("clears")).orElseThrow().cycles(),
                100.0);
    }

    @Test
    void aPlotHasANumberForEachRefresh() {
        List<Double> values = ((Reply.Curve)
                        ask(rerun -> FieldChanges.plot(rerun, List.of("score"))).extra())
                .values();
        assertEquals(330, values.size());
        assertEquals(
                List.of(5.0, 15.0, 25.0, 12.0, 22.0), values.stream().distinct().toList());
    }

    @Test
    void theTrailFollowsTheSameInputUnderNewCode(@TempDir Path folder) throws Exception {
        timeline.seek(dot(240));
        List<WhatIf.Spot> low = ask(rerun -> WhatIf.trail(rerun, List.of("score")));
        Rom higher = Cartridges.load(Files.writeString(
                folder.resolve("Bugs.java"), Files.readString(BUGS).replace("-2.0", "-3.0")));
        if (Agent.isLoaded()) {
            assertTrue(Redefinition.apply(
                    timeline.machine().cartridge().orElseThrow(),
                    higher.rewindable().code()));
            timeline.redefined(higher);
        } else {
            Timeline old = timeline;
            timeline = old.rebuilt(higher, Timeline.Listener.NONE);
            old.close();
        }
        timeline.seek(dot(240));
        List<WhatIf.Spot> high = ask(rerun -> WhatIf.trail(rerun, List.of("y")));
        assertEquals(low.size(), high.size());
        assertEquals(100 - 19, low.stream().mapToDouble(WhatIf.Spot::y).min().orElseThrow(), 0.01);
        assertEquals(100 - 43.5, high.stream().mapToDouble(WhatIf.Spot::y).min().orElseThrow(), 0.01);
    }

    @Test
    void askingLeavesAnEditedRunAsItWas(@TempDir Path folder) throws Exception {
        assumeTrue(Agent.isLoaded());
        Rom quicker = Cartridges.load(Files.writeString(
                folder.resolve("Bugs.java"), Files.readString(BUGS).replace("0.25", "1.25")));
        assertTrue(Redefinition.apply(
                timeline.machine().cartridge().orElseThrow(),
                quicker.rewindable().code()));
        timeline.redefined(quicker);
        timeline.advance(dot(335));
        List<String> before = List.of(field("x"), timeline.run().hash());
        ask(rerun -> FieldChanges.plot(rerun, List.of("x")));
        ask(new LineCosts()::ask);
        assertEquals(before, List.of(field("x"), timeline.run().hash()));
    }

    @Test
    void askingAndCancellingChangeNeitherTheHashNorWhatIsPrinted() throws Exception {
        String hash = timeline.run().hash();
        ask(new LineCosts()::ask);
        lastChange("keys", "[0]");
        int faults = line("faults");
        try (Rerun rerun = new Rerun(timeline, () -> {}, part -> part < 0.2)) {
            assertThrows(CancellationException.class, () -> LineRuns.ask(rerun, "Bugs.java", faults, true));
        }
        timeline.seek(dot(330));
        assertEquals(hash, timeline.run().hash());
        timeline.advance(dot(390));
        assertEquals(
                List.of("second 1", "second 2", "second 3", "second 4", "second 5", "second 6"),
                printed.toString(StandardCharsets.UTF_8).lines().toList());
        assertFalse(timeline.isEdited());
    }
}
