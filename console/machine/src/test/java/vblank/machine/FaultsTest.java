package vblank.machine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Console;
import vblank.api.Memory;

class FaultsTest {
    private static Fault faultOf(Consumer<Console> update) {
        try (Bench bench = Bench.updating("cpu 500MHz", update)) {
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
        try (Bench bench = Bench.drawing("", (console, screen) -> screen.clear(6 / (3 - ++frames[0])))) {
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
        try (Bench bench = Bench.updating("", console -> console.burn(1_000_000))) {
            bench.machine.addPictureListener((refresh, colours) -> {
                throw full;
            });
            assertSame(full, assertThrows(IllegalStateException.class, () -> bench.machine.run(5)));
            assertTrue(bench.machine.fault().isEmpty());
        }
    }

    @Test
    void aWatchThatNeverReturnsCostsNothingAndStopsNothing() {
        try (Bench bench = Bench.updating("", console -> {
            console.memory().pokeInt(Memory.SAVE, (int) console.cycles());
            console.watch("fine", () -> "3 alive");
            console.watch("stuck", () -> {
                console.burn(Long.MAX_VALUE);
                return "";
            });
        })) {
            bench.machine.watch(true);
            bench.machine.run(3);
            assertEquals(
                    Map.of("fine", "3 alive", "stuck", "(its status() failed or took too long)"),
                    bench.machine.watches());
            assertEquals((840_000 + 1000) & 0xFF, bench.machine.peek(Memory.SAVE));
        }
    }

    @Test
    void theBackstopGivesUpOnOneLongCallButNotOnManyShorterOnes() throws InterruptedException {
        Semaphore never = new Semaphore(0);
        Thread lost = new Thread(never::acquireUninterruptibly);
        lost.start();
        Backstop backstop = new Backstop(lost);
        for (long call : List.of(0L, 1L, 2L)) {
            for (int tick = 0; tick < Backstop.TICKS; tick++) {
                assertFalse(backstop.tick(call).isPresent());
            }
        }
        assertTrue(backstop.tick(2).isPresent());
        never.release();
        lost.join();
    }
}
