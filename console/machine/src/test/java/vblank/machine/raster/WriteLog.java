package vblank.machine.raster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import vblank.api.Screen;

/** A writer that refuses every claim, and so sees every cycle of a drawing in order. */
final class WriteLog implements PageWriter {
    record Step(int address, int colour) {
        static final Step CALL = new Step(-1, 0);
        static final Step SKIP = new Step(-2, 0);
    }

    final List<Step> steps = new ArrayList<>();
    private final byte[] page = new byte[Screen.WIDTH * Screen.HEIGHT + PADDING];

    static WriteLog of(Consumer<Screen> drawing) {
        WriteLog recorder = new WriteLog();
        drawing.accept(new Rasteriser(recorder));
        return recorder;
    }

    /** The addresses written, in order. */
    List<Integer> written() {
        return steps.stream().map(Step::address).filter(a -> a >= 0).toList();
    }

    /** The cycles spent on pixels, drawn or transparent. */
    long cycles() {
        return steps.stream().filter(step -> !step.equals(Step.CALL)).count();
    }

    /** The top left of the page as text art. */
    String art(int width, int height) {
        StringBuilder art = new StringBuilder();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int colour = page[y * Screen.WIDTH + x];
                art.append(colour == 0 ? '.' : Character.forDigit(colour, 16));
            }
            art.append('\n');
        }
        return art.toString();
    }

    @Override
    public void call() {
        steps.add(Step.CALL);
    }

    @Override
    public byte[] page() {
        return page;
    }

    @Override
    public boolean claim(int first, int last, int cycles) {
        return false;
    }

    @Override
    public void put(int address, byte colour) {
        steps.add(new Step(address, colour));
        page[address] = colour;
    }

    @Override
    public void pay(int cycles) {
        steps.addAll(Collections.nCopies(cycles, Step.SKIP));
    }

    @Override
    public void skip() {
        steps.add(Step.SKIP);
    }
}
