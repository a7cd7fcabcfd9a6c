package vblank.machine.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import vblank.api.Screen;
import vblank.machine.raster.WriteLog.Step;

/** A writer that knows each cycle to come. It checks every write against them, and that every claim tells the truth. */
final class Auditor implements PageWriter {
    private static final int SIZE = Screen.WIDTH * Screen.HEIGHT;

    private final List<Step> steps;
    private final BooleanSupplier grants;
    private final byte[] page = new byte[SIZE + PADDING];
    private final byte[] expected;
    private int done;
    private boolean claimed;

    Auditor(List<Step> steps, BooleanSupplier grants) {
        this.steps = steps;
        this.grants = grants;
        // On noise, a stray write shows whatever its colour.
        new Random(1).nextBytes(page);
        expected = page.clone();
    }

    void finish() {
        assertEquals(steps.size(), done, "cycles spent");
        comparePages();
    }

    @Override
    public void call() {
        expect(Step.CALL);
    }

    @Override
    public byte[] page() {
        return page;
    }

    @Override
    public boolean claim(int first, int last, int cycles) {
        comparePages();
        claimed = false;
        assertTrue(first >= 0 && first <= last && last < SIZE, "a claim lies in the page");
        assertTrue(cycles > 0 && done + cycles <= steps.size(), "a claim is for cycles that are to come");
        List<Step> claim = steps.subList(done, done + cycles);
        for (Step step : claim) {
            boolean inRange = step.address() >= first && step.address() <= last;
            assertTrue(inRange || step.equals(Step.SKIP), "a claim covers all its writes");
        }
        if (grants.getAsBoolean()) {
            claim.forEach(this::take);
            claimed = true;
        }
        return claimed;
    }

    @Override
    public void put(int address, byte colour) {
        expect(new Step(address, colour));
        page[address] = colour;
    }

    @Override
    public void skip() {
        expect(Step.SKIP);
    }

    private void expect(Step step) {
        if (claimed) {
            comparePages();
            claimed = false;
        }
        assertTrue(done < steps.size(), "no more cycles are due");
        assertEquals(steps.get(done), step);
        take(step);
    }

    private void take(Step step) {
        if (step.address() >= 0) {
            expected[step.address()] = (byte) step.colour();
        }
        done++;
    }

    private void comparePages() {
        assertEquals(-1, Arrays.mismatch(expected, page), "the first address that is wrong");
    }
}
