package vblank.machine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Hardware;
import vblank.api.Memory;
import vblank.api.OwnLoop;
import vblank.api.Screen;
import vblank.machine.input.Script;
import vblank.machine.judges.Counts;
import vblank.machine.model.Loop;
import vblank.machine.model.Mode;
import vblank.machine.model.Settings;
import vblank.machine.threads.ThreadedMachine;

/** The console's own modes and loops, written again by a cartridge. */
class OwnLoopTest {
    private static final double STEP = 1 / 60.0;

    /** Every frame differs from the last all over, and takes about a third of a refresh. */
    private static class Game implements Cartridge {
        Console console;
        int frames;

        @Override
        public void boot(Console booted) {
            console = booted;
        }

        @Override
        public void update(Console ignored) {}

        @Override
        public void draw(Screen screen) {
            screen.clear(++frames % 200);
            console.burn(71_000);
        }
    }

    private static final class Scripted extends Game implements OwnLoop {
        private final Consumer<Hardware> pass;

        Scripted(Consumer<Hardware> pass) {
            this.pass = pass;
        }

        @Override
        public void pass(Hardware hardware) {
            pass.accept(hardware);
        }
    }

    private static final class Rewritten extends Game implements OwnLoop {
        private final Mode mode;
        private final Loop loop;
        private double updatedTo;
        private int back = 1;
        private int parked;

        Rewritten(Mode mode, Loop loop) {
            this.mode = mode;
            this.loop = loop;
        }

        @Override
        public void pass(Hardware hardware) {
            double start = hardware.now();
            hardware.input();
            switch (loop) {
                case UNCAPPED, NAP -> hardware.update(STEP);
                case VARIABLE -> {
                    hardware.update(start - updatedTo);
                    updatedTo = start;
                }
                case FIXED, ADAPTIVE -> {
                    for (; updatedTo <= start; updatedTo += STEP) {
                        hardware.update(STEP);
                    }
                }
            }
            draw(hardware);
            if (loop == Loop.NAP) {
                hardware.sleep(start + STEP - hardware.now());
            }
        }

        private void draw(Hardware hardware) {
            hardware.draw(mode == Mode.SINGLE ? 0 : back);
            switch (mode) {
                case SINGLE -> {}
                case COPY -> {
                    hardware.waitForVblank();
                    hardware.copy(1, 0);
                }
                case FLIP -> {
                    hardware.waitForVblank();
                    hardware.show(back);
                    back = 1 - back;
                }
                case TRIPLE -> {
                    // With no interrupt to flip for it, it waits for the blank when another frame would miss that.
                    parked = back;
                    int line = console.memory().peek(Memory.BEAM_LINE);
                    if (loop == Loop.NAP || (line >= 72 && line < 120)) {
                        hardware.waitForVblank();
                        hardware.show(parked);
                        back = (parked + 1) % 3;
                    } else {
                        back = 3 - parked - hardware.shown();
                    }
                }
            }
        }
    }

    private static Machine run(Cartridge cartridge, Settings settings, String script) {
        Setup setup = new Setup(new Unmetered(cartridge))
                .settings(settings)
                .script(Script.parse(script, "test").events());
        try (Machine machine = new ThreadedMachine(setup, ThreadedMachine.Video.INLINE)) {
            machine.run(120);
            return machine;
        }
    }

    private static Machine run(Consumer<Hardware> pass) {
        return run(new Scripted(pass), Settings.DEFAULT, "");
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void eachModeAndLoopWrittenAgainHasTheSameCharacter(Mode mode) {
        for (Loop loop : Loop.values()) {
            Settings settings = Settings.DEFAULT.with("mode", mode.toString()).with("loop", loop.toString());
            Counts builtIn = run(new Game(), settings, "").counts();
            Counts own = run(new Rewritten(mode, loop), Settings.DEFAULT, "").counts();
            String both = loop + ": " + builtIn + " and " + own;
            assertEquals(builtIn.torn() > 0, own.torn() > 0, both);
            assertEquals(builtIn.dropped() > 0, own.dropped() > 0, both);
            double slack = mode == Mode.TRIPLE ? 0.1 : 0.02;
            assertEquals(1, (double) own.frames() / builtIn.frames(), slack, both);
            assertEquals(1, (double) own.updates() / builtIn.updates(), slack, both);
        }
    }

    @Test
    void theModeAndLoopAreOwnWhateverIsAskedFor() {
        Machine machine = run(
                new Rewritten(Mode.FLIP, Loop.FIXED),
                Settings.DEFAULT.with("mode", "single"),
                "5 mode single\n6 vsync off\n7 cpu 9");
        assertEquals(0, machine.counts().torn());
        assertEquals(
                List.of("own", "own", "9MHz"),
                Stream.of("mode", "loop", "cpu").map(machine.settings()::get).toList());
        assertEquals(List.of(4, 5), List.of(machine.peek(Memory.MODE), machine.peek(Memory.LOOP)));
    }

    @Test
    void aFlipWithoutWaitingTears() {
        Machine machine = run(hardware -> {
            hardware.draw(1 - hardware.shown());
            hardware.show(1 - hardware.shown());
        });
        assertEquals(120, machine.counts().torn());
    }

    @Test
    void anOlderFrameShownAgainIsClean() {
        Machine machine = run(hardware -> {
            if (hardware.now() < 0.001) {
                hardware.draw(1);
                hardware.draw(2);
            }
            hardware.waitForVblank();
            hardware.show(hardware.shown() == 1 ? 2 : 1);
        });
        assertEquals(
                List.of(2L, 0L),
                List.of(machine.counts().frames(), machine.counts().torn()));
    }

    @Test
    void framesThatAreNeverShownAreDropped() {
        Counts counts = run(hardware -> hardware.draw(1)).counts();
        assertEquals(counts.frames() - 1, counts.dropped());
    }

    @Test
    void inputReachesAnUpdateOnlyOnceItHasBeenTaken() {
        for (boolean taken : List.of(false, true)) {
            Cartridge cartridge = new Scripted(hardware -> {
                if (taken) {
                    hardware.input();
                }
                hardware.update(STEP);
                hardware.waitForVblank();
            });
            assertEquals(
                    taken ? 1 : 0,
                    run(cartridge, Settings.DEFAULT, "3 press up").peek(Memory.PAD));
        }
    }

    @Test
    void mistakesAreFaultsThatSayWhatIsWrong() {
        Map<Consumer<Hardware>, String> mistakes = Map.of(
                hardware -> hardware.show(3), "there is no page 3",
                hardware -> hardware.copy(-1, 0), "there is no page -1",
                hardware -> hardware.update(Double.NaN), "finite number of seconds",
                hardware -> hardware.sleep(Double.NaN), "sleep(NaN)");
        mistakes.forEach((pass, message) ->
                assertTrue(run(pass).fault().orElseThrow().message().contains(message), message));
    }

    @Test
    void aPassThatNeverReturnsIsAFault() {
        Cartridge endless = new Scripted(hardware -> {
            while (hardware.now() < 100) {
                hardware.update(STEP);
                hardware.waitForVblank();
            }
        });
        Machine machine = run(endless, Settings.DEFAULT.with("cpu", "500"), "");
        assertTrue(machine.fault().orElseThrow().message().contains("return from pass"));
    }
}
