package vblank.bench.work;

import java.util.function.LongSupplier;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Screen;

/** A calculation in the shape of a cartridge. Its answer keeps the JIT compiler from leaving the work out. */
abstract class Job implements Cartridge, LongSupplier {
    @Override
    public void update(Console console) {}

    @Override
    public void draw(Screen screen) {}
}
