package vblank.machine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.Input;
import vblank.api.Memory;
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
}
