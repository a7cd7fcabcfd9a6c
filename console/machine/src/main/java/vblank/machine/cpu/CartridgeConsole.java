package vblank.machine.cpu;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import vblank.api.Assets;
import vblank.api.Audio;
import vblank.api.Canvas;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.LivePalette;
import vblank.api.Memory;
import vblank.api.Watchable;
import vblank.machine.clock.Scheduler;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.CartridgeFault;
import vblank.machine.model.Costs;
import vblank.machine.model.Meter;

/** The {@link Console} that a cartridge is given. */
final class CartridgeConsole implements Console {
    private static final int MOST_WATCHED = 64;

    private final Board board;
    private final Assets assets;
    private final Random random;

    private final Meter meter;
    final Map<String, Watchable> watched = new LinkedHashMap<>();
    double elapsed;
    double blend = 1;

    CartridgeConsole(Board board, Assets assets, Random random) {
        this.board = board;

        this.assets = assets;
        this.random = random;

        this.meter = board.scheduler().meter();
        this.elapsed = 1.0 / board.scheduler().settings().tickRate();
    }

    @Override
    public Input input() {
        return input(1);
    }

    @Override
    public Input input(int player) {
        if (player < 1 || player > PLAYERS) {
            throw new CartridgeFault("input(" + player + "): the players are 1 to " + PLAYERS);
        }
        return board.input().pad(player);
    }

    @Override
    public Memory memory() {
        return board.memory();
    }

    @Override
    public LivePalette palette() {
        return board.memory().palette();
    }

    @Override
    public Canvas canvas(int width, int height) {
        return board.screen().newCanvas(width, height);
    }

    @Override
    public Audio audio() {
        return board.sound();
    }

    @Override
    public Assets assets() {
        return assets;
    }

    @Override
    public Random random() {
        return random;
    }

    @Override
    public double elapsed() {
        return elapsed;
    }

    @Override
    public double blend() {
        return blend;
    }

    @Override
    public long cycles() {
        return meter.now();
    }

    @Override
    public void burn(long cycles) {
        if (cycles < 0) {
            throw new CartridgeFault("burn(" + cycles + "): the number of cycles cannot be negative");
        }
        meter.spend(Costs.HARDWARE_CALL + Math.min(cycles, 2 * Costs.CALL_LIMIT));
    }

    @Override
    public void waitForLine(int line) {
        if (line < 0 || line >= Beam.LINES) {
            throw new CartridgeFault("waitForLine(" + line + "): the lines run from 0 to 149");
        }
        meter.spend(Costs.HARDWARE_CALL);
        Scheduler scheduler = board.scheduler();
        Activity interrupted = scheduler.activity();
        scheduler.idleUntilLine(line);
        scheduler.resume(interrupted);
    }

    @Override
    public void watch(String name, Watchable subject) {
        watched.put(Objects.requireNonNull(name, "name"), Objects.requireNonNull(subject, "subject"));
        if (watched.size() > MOST_WATCHED) {
            throw new CartridgeFault("watch takes " + MOST_WATCHED + " names at most: use a name again to replace it");
        }
    }
}
