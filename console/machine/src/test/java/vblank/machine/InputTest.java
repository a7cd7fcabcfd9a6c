package vblank.machine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.NotEmpty;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.Input;
import vblank.api.Memory;
import vblank.api.MouseButton;
import vblank.machine.input.Script;
import vblank.machine.model.Beam;
import vblank.machine.model.Control;
import vblank.machine.model.Event;
import vblank.machine.model.Probe;
import vblank.machine.model.Stamped;

class InputTest {
    /** For each update, the letters of what A is: pressed, held, released. */
    private static List<String> buttonA(String script, int refreshes) {
        List<String> seen = new ArrayList<>();
        TestMachine.updating(script, console -> {
                    Input in = console.input();
                    seen.add((in.pressed(Button.A) ? "p" : "")
                            + (in.held(Button.A) ? "h" : "")
                            + (in.released(Button.A) ? "r" : ""));
                })
                .runOnce(refreshes);
        return seen;
    }

    @Test
    void aTapInsideOneRefreshIsPressedAndHeldForOneUpdate() {
        assertEquals(List.of("", "ph", "r", ""), buttonA("1 press a; 1 release a", 4));
    }

    @Test
    void autoRepeatIsOnePress() {
        assertEquals(List.of("ph", "h", "h", "r"), buttonA("0 press a; 1 press a; 2 press a; 3 release a", 4));
    }

    @Test
    void tapsInTwoUpdatesRunningAreTwoPresses() {
        assertEquals(List.of("ph", "phr", "r"), buttonA("0 tap a; 1 tap a", 3));
    }

    @Test
    void inputWaitsForTheFirstUpdateDueAtOrAfterItsStamp() {
        assertEquals(List.of("", "", "ph"), buttonA("tick-rate 15; 5 press a", 9));
    }

    @Test
    void aLiveEventIsStampedWithTheNextRefreshThatTheCpuHasNotReached() {
        try (TestMachine bench = TestMachine.updating("", console -> {})) {
            List<Stamped> entered = new ArrayList<>();
            bench.machine.attach(new Probe() {
                @Override
                public void eventEntered(Stamped event) {
                    entered.add(event);
                }
            });
            bench.machine.run(3);
            bench.machine.send(new Event.Press(Control.B));
            bench.machine.runTo(3L * Beam.DOTS_PER_REFRESH + 1);
            bench.machine.send(new Event.Setting("MODE", " Copy"));
            bench.machine.run(2);
            assertEquals("[3 press b, 4 mode copy]", entered.toString());
        }
    }

    @Test
    void theRegistersShowThePadTheMouseAndTheMode() {
        String script = "mode triple; vsync off; 1 press right; 1 press start; 1 mouse 12 34; 1 press mouse-right";
        try (TestMachine bench = TestMachine.updating(script, console -> {})) {
            bench.machine.runTo(258L * Beam.DOTS_PER_REFRESH + 5 * Beam.DOTS_PER_LINE + 7);
            assertEquals(
                    List.of(5, 7, 2, 1, 3, 0, 3, 8 + 64, 12, 34, 2),
                    List.of(
                                    Memory.BEAM_LINE,
                                    Memory.BEAM_DOT,
                                    Memory.REFRESH_COUNT,
                                    Memory.REFRESH_COUNT + 1,
                                    Memory.MODE,
                                    Memory.VSYNC,
                                    Memory.LOOP,
                                    Memory.PAD,
                                    Memory.MOUSE_X,
                                    Memory.MOUSE_Y,
                                    Memory.MOUSE_BUTTONS)
                            .stream()
                            .map(bench.machine::peek)
                            .toList());
        }
    }

    @Test
    void eachPlayerHasAPadAndARegister() {
        List<String> seen = new ArrayList<>();
        try (TestMachine bench = TestMachine.updating(
                "1 press p2-right; 1 press P4_A; 1 press mouse-left",
                console -> seen.add(IntStream.rangeClosed(1, 4)
                        .mapToObj(console::input)
                        .map(pad -> (pad.pressed(Button.RIGHT) ? "r" : "")
                                + (pad.held(Button.A) ? "a" : "")
                                + (pad.held(MouseButton.LEFT) ? "m" : ""))
                        .toList()
                        .toString()))) {
            bench.machine.run(4);
            assertEquals(List.of("[, , , ]", "[m, r, , a]", "[m, , , a]"), seen.subList(0, 3));
            assertEquals(
                    List.of(0, 8, 0, 16),
                    IntStream.range(0, 4)
                            .mapToObj(pad -> bench.machine.peek(Memory.PAD + pad))
                            .toList());
        }
    }

    @Test
    void aFifthPlayerIsAFault() {
        try (TestMachine bench = TestMachine.updating("", console -> console.input(5))) {
            bench.machine.run(1);
            assertEquals(
                    "input(5): the players are 1 to 4",
                    bench.machine.fault().orElseThrow().message());
        }
    }

    @Test
    void aHeldButtonRepeatsAfterThreeTenthsOfASecondAndThenEveryTenth() {
        List<Boolean> repeats = new ArrayList<>();
        TestMachine.updating(
                        "2 press up; 34 release up",
                        console -> repeats.add(console.input().repeated(Button.UP)))
                .runOnce(60);
        assertEquals(
                List.of(2, 20, 26, 32),
                IntStream.range(0, repeats.size()).filter(repeats::get).boxed().toList());
    }

    @Test
    void typedTextReachesOneUpdateAndTheRegisters() {
        List<String> typed = new ArrayList<>();
        try (TestMachine bench = TestMachine.updating(
                "1 type Hello you; 1 type \\b\\n",
                console -> typed.add(console.input().typed() + console.memory().peek(Memory.TYPED + 1)))) {
            bench.machine.run(4);
            assertEquals(List.of("0", "Hello you\b\n101", "0"), typed.subList(0, 3));
            assertTrue(bench.machine.readsText());
        }
    }

    @Property(seed = "1", tries = 300)
    void anyTypedTextSurvivesAScript(@ForAll @NotEmpty String text) {
        Stamped line = new Stamped(3, new Event.Type(text + "# \\"));
        assertEquals(List.of(line), Script.parse(line.toString(), "test").events());
    }
}
