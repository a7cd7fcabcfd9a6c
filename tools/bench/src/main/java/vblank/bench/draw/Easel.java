package vblank.bench.draw;

import java.util.function.Consumer;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Screen;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.Unmetered;
import vblank.machine.model.Loop;
import vblank.machine.model.Mode;
import vblank.machine.model.Settings;

/**
 * A whole machine that draws one frame when asked. Every byte is paid for in cycles, and the video chip scans as they
 * pass. The clock is the fastest, so that drawing and not scanning takes most of the time.
 */
public final class Easel implements AutoCloseable {
    private static final Settings FLAT_OUT = new Settings(Mode.FLIP, false, Loop.UNCAPPED, 60, Settings.MAX_HERTZ, 0);

    private final Machine machine;

    public Easel(Consumer<Screen> drawing) {
        this(new Setup(new Unmetered(new Cartridge() {
            @Override
            public void update(Console console) {}

            @Override
            public void draw(Screen screen) {
                drawing.accept(screen);
            }
        })));
    }

    Easel(Setup setup) {
        machine = new Machine(setup.settings(FLAT_OUT));
    }

    public void drawFrame() {
        machine.pass();
        machine.fault().ifPresent(fault -> {
            throw new IllegalStateException(fault.describe());
        });
    }

    /** The palette indices of the last frame. */
    byte[] frame() {
        var pages = machine.pages();
        return (pages.draw().frame() > pages.front().frame() ? pages.draw() : pages.front()).bytes();
    }

    @Override
    public void close() {
        machine.close();
    }
}
