package vblank.host.analysis;

import java.util.Optional;
import java.util.function.BiConsumer;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Screen;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.Unmetered;
import vblank.machine.model.Settings;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

/** A machine with the lab's logs on it, running a cartridge whose only cost is what it asks of the hardware. */
final class Watched implements AutoCloseable {
    /** What a cartridge has to hand while it draws its nth frame. */
    record Pen(Screen screen, Console console) {}

    final Machine machine;
    final ScanLog scans;
    final FrameLog frames = new FrameLog();

    /** The settings are pairs of words, such as "mode copy cpu 1MHz". */
    Watched(String settings, BiConsumer<Pen, Integer> draw) {
        machine = machine(settings, draw);
        scans = new ScanLog(machine);
        machine.attach(scans);
        machine.attach(frames);
    }

    static Machine machine(String words, BiConsumer<Pen, Integer> draw) {
        Settings settings = Settings.DEFAULT;
        String[] parts = words.split(" ", -1);
        for (int at = 0; at + 1 < parts.length; at += 2) {
            settings = settings.with(parts[at], parts[at + 1]);
        }
        Cartridge cartridge = new Cartridge() {
            private Optional<Console> console = Optional.empty();
            private int frame;

            @Override
            public void boot(Console booted) {
                console = Optional.of(booted);
            }

            @Override
            public void update(Console unused) {}

            @Override
            public void draw(Screen screen) {
                draw.accept(new Pen(screen, console.orElseThrow()), ++frame);
            }
        };
        return new ThreadedMachine(new Setup(new Unmetered(cartridge)).settings(settings), Video.INLINE);
    }

    /** Fills frame n with colour n, so that every byte names its frame. */
    static void flat(Pen pen, int frame) {
        pen.screen().clear(frame & 0xFF);
    }

    Watched run(int refreshes) {
        machine.run(refreshes);
        return this;
    }

    Scan scan(long refresh) {
        return scans.scan(refresh).orElseThrow();
    }

    String explain(long refresh) {
        return Explanation.of(scan(refresh), frames.rows(refresh - 4, refresh + 1));
    }

    @Override
    public void close() {
        machine.close();
    }
}
