package vblank.host.timeline;

import java.util.ArrayList;
import java.util.List;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.rom.RomFingerprint;
import vblank.machine.Setup;
import vblank.machine.judges.RunHash;
import vblank.machine.model.Event;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;
import vblank.machine.sound.AudioSink;
import vblank.machine.threads.AudioThread;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

/**
 * One machine from power-on to power-off, with its sound, its hash and its input. It only goes forwards; a
 * {@link Timeline} can also go back. It belongs to the thread that drives it.
 */
public final class Run implements AutoCloseable {
    private final Setup setup;
    private final InputLog input;
    private final AudioThread audio;
    private final ThreadedMachine machine;
    private final RunHash hash = new RunHash();
    private final Trail trail;

    /** A run that nobody watches or hears. */
    public Run(Setup setup) {
        this(setup, Video.INLINE, List.of());
    }

    public Run(Setup setup, Video video, List<? extends AudioSink> speakers) {
        this(setup, new InputLog(setup.script(), List.of()), video, speakers);
    }

    Run(Setup setup, InputLog input, Video video, List<? extends AudioSink> speakers) {
        this.setup = setup;
        this.input = input;
        audio = AudioThread.start(speakers);
        machine = new ThreadedMachine(setup.with(setup.program()).sound(audio), video);
        machine.addPictureListener(hash);
        trail = new Trail(machine, hash);
        replan();
    }

    public ThreadedMachine machine() {
        return machine;
    }

    /** Adds a live event, which enters with the next refresh. */
    public void send(Event event) {
        input.add(new Stamped(machine.nextRefresh(), event));
        machine.send(event);
    }

    /** The settings in force, or asked for and about to be. */
    public Settings settings() {
        return input.settingsAt(machine.nextRefresh(), setup.settings());
    }

    /** Sixteen hex digits that cover the whole refreshes so far. */
    public String hash() {
        return hash.hex(machine.counts().refreshes());
    }

    public Trail trail() {
        return trail;
    }

    /** The events of the script and the live ones, from a refresh on. */
    public List<Stamped> inputFrom(long refresh) {
        return input.between(refresh, Long.MAX_VALUE);
    }

    /** The run so far as an input script. */
    public String recording() {
        return "# A Vblank recording\n# Its last line is the hash of the run\n"
                + input.script(setup, machine.counts().refreshes(), machine.nextRefresh())
                + (setup.program() instanceof Rom rom ? "# rom " + RomFingerprint.of(rom) + "\n" : "")
                + "# hash " + hash() + "\n";
    }

    /** Gives the machine the rest of the input anew, after that has changed or the machine has been put back. */
    void replan() {
        machine.replaceScript(inputFrom(machine.nextRefresh()));
    }

    void settleSound() {
        audio.settle();
    }

    /** All that a snapshot has to hold, at rest. */
    List<Object> state() {
        List<Object> roots = new ArrayList<>(List.of(machine, hash));
        audio.settle().ifPresent(roots::add);
        return roots;
    }

    @Override
    public void close() {
        machine.close();
        audio.close();
    }
}
