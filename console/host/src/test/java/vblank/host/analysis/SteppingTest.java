package vblank.host.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import vblank.host.analysis.Watched.Pen;
import vblank.machine.Machine;
import vblank.machine.judges.RunHash;
import vblank.machine.model.Beam;
import vblank.machine.model.Mode;

class SteppingTest {
    /** Any change in timing or in the random numbers shows in the picture. */
    private static void touchy(Pen pen, int frame) {
        pen.screen().clear(frame & 0xFF);
        pen.console().burn(pen.console().random().nextInt(90_000));
        pen.screen().text("at " + pen.console().cycles(), 0, 60, 7);
    }

    @Test
    void eachStepEndsWhereItsNameSays() {
        try (Machine machine = Watched.machine("mode flip load 9792", Watched::flat)) {
            TimeStep.DOT.take(machine);
            assertEquals(1, machine.dot());
            TimeStep.LINE.take(machine);
            assertEquals(200, machine.dot());
            TimeStep.FRAME.take(machine);
            assertEquals(3000, machine.dot());
            assertEquals(1, machine.counts().frames());
            TimeStep.FRAME.take(machine);
            assertEquals(Beam.BLANK_DOT + 3000, machine.dot());
            TimeStep.REFRESH.take(machine);
            assertEquals(Beam.DOTS_PER_REFRESH, machine.dot());
        }
    }

    @Test
    void aStepTowardsAFrameThatNeverEndsGivesUp() {
        try (Machine machine = Watched.machine("load 100000000", Watched::flat)) {
            TimeStep.FRAME.take(machine);
            assertEquals(Beam.DOTS_PER_SECOND, machine.dot());
        }
    }

    @Property(seed = "9", tries = 16)
    void theHashIsTheSameWatchedAndSteppedAsLeftAlone(@ForAll Mode mode, @ForAll boolean vsync, @ForAll long seed) {
        String settings = "mode " + mode + " vsync " + vsync;
        long end = 20L * Beam.DOTS_PER_REFRESH;
        RunHash alone = new RunHash();
        RunHash stepped = new RunHash();
        try (Machine plain = Watched.machine(settings, SteppingTest::touchy);
                Watched watched = new Watched(settings, SteppingTest::touchy)) {
            plain.addPictureListener(alone);
            plain.runTo(end);

            Machine machine = watched.machine;
            machine.addPictureListener(stepped);
            machine.attach(new ActivityLog(machine));
            machine.attach(new TearTrap(machine));
            machine.attach(new Watches(machine));
            Random random = new Random(seed);
            while (machine.dot() < end - 3 * Beam.DOTS_PER_REFRESH) {
                List.of(TimeStep.values())
                        .get(random.nextInt(TimeStep.values().length))
                        .take(machine);
                machine.runTo(machine.dot() + random.nextInt(300));
                watched.scans.scan(Beam.refresh(machine.dot()));
            }
            while (machine.dot() < end) {
                machine.runTo(end);
            }
            assertEquals(plain.counts(), machine.counts());
        }
        assertEquals(alone.hex(), stepped.hex());
    }

    @Test
    void theTrapNamesTheTornRefreshEvenWhenItsVerdictComesLate() {
        try (Machine machine = Watched.machine("mode single", (pen, frame) -> {
            pen.console().burn(frame == 1 ? 7 * 300_000 : 0);
            pen.console().waitForLine(40);
            pen.screen().clear(frame);
            pen.console().burn(3 * 300_000);
        })) {
            TearTrap trap = new TearTrap(machine);
            machine.attach(trap);
            machine.run(100);
            assertEquals(OptionalLong.of(7), trap.caught());
            assertEquals(10, Beam.refresh(machine.dot()));
        }
    }

    @Test
    void theTrapLetsACleanGameRunOn() {
        try (Machine machine = Watched.machine("mode flip", Watched::flat)) {
            TearTrap trap = new TearTrap(machine);
            machine.attach(trap);
            machine.run(30);
            assertTrue(trap.caught().isEmpty());
            assertEquals(30L * Beam.DOTS_PER_REFRESH, machine.dot());
        }
    }
}
