package vblank.machine;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;
import vblank.api.Audio;
import vblank.api.Memory;
import vblank.machine.audio.SoundChip;
import vblank.machine.input.Stamped;

/** All that a machine needs at power-on. The program, settings, seed, save RAM and events decide every dot of a run. */
public final class Setup {
    final Program program;
    Settings settings = Settings.DEFAULT;
    long seed;
    byte[] saveRam = new byte[Memory.SAVE_SIZE];
    List<Stamped> script = List.of();
    PrintStream out = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
    Function<LongSupplier, Audio> audio = SoundChip::new;

    public Setup(Program program) {
        this.program = program;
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

    /** Where the cartridge prints. */
    public Setup out(PrintStream out) {
        this.out = out;
        return this;
    }

    /** Makes the sound chip from the virtual time in dots. A chip that is a {@link Probe} is attached too. */
    public Setup audio(Function<LongSupplier, Audio> audio) {
        this.audio = audio;
        return this;
    }
}
