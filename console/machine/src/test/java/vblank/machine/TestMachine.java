package vblank.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Screen;
import vblank.machine.input.Script;
import vblank.machine.judges.Counts;
import vblank.machine.model.Probe;
import vblank.machine.model.Settings;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

/** A machine on a cartridge made of two lambdas, which keeps the bytes of every refresh. */
final class TestMachine implements AutoCloseable, Probe {
    final Machine machine;
    final List<byte[]> refreshes = new ArrayList<>();

    /** The script has a line between each two semicolons, and its header gives the settings. */
    TestMachine(String script, Consumer<Console> update, BiConsumer<Console, Screen> draw) {
        Script parsed = Script.parse(script.replace(';', '\n'), "test");
        machine = new ThreadedMachine(
                new Setup(new Unmetered(new Lambdas(update, draw)))
                        .settings(Settings.DEFAULT.with(parsed.settings()))
                        .seed(parsed.seed().orElse(0))
                        .script(parsed.events()),
                Video.THREAD);
        machine.attach(this);
    }

    static TestMachine drawing(String script, BiConsumer<Console, Screen> draw) {
        return new TestMachine(script, console -> {}, draw);
    }

    static TestMachine updating(String script, Consumer<Console> update) {
        return new TestMachine(script, update, (console, screen) -> {});
    }

    /** Runs some refreshes, and powers off. What was scanned stays readable. */
    Counts runOnce(int count) {
        machine.run(count);
        Counts counts = machine.counts();
        close();
        return counts;
    }

    int shown(int refresh, int x, int y) {
        return refreshes.get(refresh)[y * Screen.WIDTH + x] & 0xFF;
    }

    /** The first line of a refresh whose left pixel differs from the top one; -1 if there is none. */
    int tearLine(int refresh) {
        for (int y = 1; y < Screen.HEIGHT; y++) {
            if (shown(refresh, 0, y) != shown(refresh, 0, 0)) {
                return y;
            }
        }
        return -1;
    }

    @Override
    public void pictureScanned(long refresh, byte[] scanned) {
        refreshes.add(scanned.clone());
    }

    @Override
    public void close() {
        machine.close();
    }

    private static final class Lambdas implements Cartridge {
        private final Consumer<Console> update;
        private final BiConsumer<Console, Screen> draw;
        private Console console;

        Lambdas(Consumer<Console> update, BiConsumer<Console, Screen> draw) {
            this.update = update;
            this.draw = draw;
        }

        @Override
        public void boot(Console booted) {
            console = booted;
        }

        @Override
        public void update(Console ignored) {
            update.accept(console);
        }

        @Override
        public void draw(Screen screen) {
            draw.accept(console, screen);
        }
    }
}
