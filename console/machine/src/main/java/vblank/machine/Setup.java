package vblank.machine;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import vblank.api.Memory;
import vblank.machine.input.Script;
import vblank.machine.model.Program;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;
import vblank.machine.sound.SoundOutput;

/** All that a machine needs at power-on. The program, settings, seed, save RAM and events decide every dot of a run. */
public final class Setup {
    private final Program program;
    private Settings settings = Settings.DEFAULT;
    private long seed;
    private byte[] saveRam = new byte[Memory.SAVE_SIZE];
    private List<Stamped> script = List.of();
    private PrintStream out = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
    private SoundOutput sound = SoundOutput.NONE;

    public Setup(Program program) {
        this.program = program;
    }

    /** A copy, for this program or another. */
    public Setup with(Program other) {
        return new Setup(other)
                .settings(settings)
                .seed(seed)
                .saveRam(saveRam)
                .script(script)
                .out(out)
                .sound(sound);
    }

    public Setup settings(Settings settings) {
        this.settings = settings;
        return this;
    }

    public Setup seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** The start of save RAM; the rest is zeros. */
    public Setup saveRam(byte[] saveRam) {
        this.saveRam = Arrays.copyOf(saveRam, Memory.SAVE_SIZE);
        return this;
    }

    /** Events in order of their stamps. */
    public Setup script(List<Stamped> script) {
        this.script = List.copyOf(script);
        return this;
    }

    /** Takes a script's events, and the settings, seed and save RAM that it states in place of those so far. */
    public Setup script(Script stated) {
        stated.seed().ifPresent(this::seed);
        stated.saveRam().ifPresent(this::saveRam);
        return settings(settings.with(stated.settings())).script(stated.events());
    }

    /** Where the cartridge prints. */
    public Setup out(PrintStream out) {
        this.out = out;
        return this;
    }

    public Setup sound(SoundOutput sound) {
        this.sound = sound;
        return this;
    }

    public Program program() {
        return program;
    }

    public Settings settings() {
        return settings.on(program);
    }

    public long seed() {
        return seed;
    }

    public byte[] saveRam() {
        return saveRam.clone();
    }

    public List<Stamped> script() {
        return script;
    }

    public PrintStream out() {
        return out;
    }

    public SoundOutput sound() {
        return sound;
    }
}
