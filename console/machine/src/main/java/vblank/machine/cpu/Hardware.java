package vblank.machine.cpu;

import java.util.Random;
import vblank.api.Assets;
import vblank.api.Audio;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Memory;
import vblank.api.Watchable;
import vblank.machine.Activity;
import vblank.machine.video.Beam;

/** The {@link Console} that a cartridge is given. */
final class Hardware implements Console {
    private final Board board;
    private final Memory memory;
    private final Audio audio;
    private final Assets assets;
    private final Random random;
    private final Watches watches;
    private final Meter meter;
    double elapsed;
    double blend = 1;

    Hardware(Board board, Memory memory, Audio audio, Assets assets, Random random, Watches watches) {
        this.board = board;
        this.memory = memory;
        this.audio = audio;
        this.assets = assets;
        this.random = random;
        this.watches = watches;
        this.meter = board.timeline().meter();
        this.elapsed = 1.0 / board.timeline().settings().tickRate();
    }

    @Override
    public Input input() {
        return board.input().pad();
    }

    @Override
    public Memory memory() {
        return memory;
    }

    @Override
    public Audio audio() {
        return audio;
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
        Timeline timeline = board.timeline();
        Activity interrupted = timeline.activity();
        timeline.idleUntilLine(line);
        timeline.resume(interrupted);
    }

    @Override
    public void watch(String name, Watchable subject) {
        watches.add(name, subject);
    }
}
