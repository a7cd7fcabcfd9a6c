package vblank.machine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Console;
import vblank.machine.model.Fault;

class FaultsTest {
    private static Fault faultOf(Consumer<Console> update) {
        try (TestMachine bench = TestMachine.updating("cpu 500MHz", update)) {
            bench.machine.run(30);
            return bench.machine.fault().orElseThrow();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"4B00", "4FFF", "9B00", "A300", "A500", "AFFF", "C000", "10000"})
    void anAddressBetweenTheRegionsIsAFaultThatNamesIt(String hex) {
        int address = Integer.parseInt(hex, 16);
        assertTrue(faultOf(c -> c.memory().peek(address)).message().startsWith("peek at address 0x" + hex));
        assertTrue(faultOf(c -> c.memory().poke(address, 1)).message().startsWith("poke at address 0x" + hex));
    }

    @ParameterizedTest
    @ValueSource(ints = {0x5000, 0x9AFF, 0xA400, 0xA4FF})
    void aWriteToAReadOnlyAddressIsAFault(int address) {
        assertTrue(faultOf(c -> c.memory().poke(address, c.memory().peek(address)))
                .message()
                .contains("read-only"));
    }

    @Test
    void aWrongLineOrANegativeBurnIsAFault() {
        assertTrue(faultOf(c -> c.waitForLine(150)).message().contains("0 to 149"));
        assertTrue(faultOf(c -> c.burn(-1)).message().contains("negative"));
    }

    @Test
    void aCallEndsAtExactlyTwoHundredMillionCycles() {
        Fault fault = faultOf(c -> c.burn(Long.MAX_VALUE));
        assertTrue(fault.message().contains("200 million"));
        assertEquals(24, fault.refresh());
    }

    @Test
    void theBeamScansOnAfterAFault() {
        int[] frames = {0};
        try (TestMachine bench = TestMachine.drawing("", (console, screen) -> screen.clear(6 / (3 - ++frames[0])))) {
            bench.machine.run(10);
            assertEquals(
                    "ArithmeticException: / by zero",
                    bench.machine.fault().orElseThrow().message());
            assertEquals(1, bench.machine.counts().refreshes(), "the run returned at the fault");
            bench.machine.run(9);
            assertEquals(6, bench.shown(9, 0, 0));
        }
    }

    @Test
    void whatAListenerThrowsReachesTheDriverAndIsNoFaultOfTheCartridge() {
        RuntimeException full = new IllegalStateException("disk full");
        try (TestMachine bench = TestMachine.updating("", console -> console.burn(1_000_000))) {
            bench.machine.addPictureListener((refresh, colours) -> {
                throw full;
            });
            assertSame(full, assertThrows(IllegalStateException.class, () -> bench.machine.run(5)));
            assertTrue(bench.machine.fault().isEmpty());
        }
    }
}
