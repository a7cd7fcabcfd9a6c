package vblank.host.driving;

import java.util.ArrayList;
import java.util.List;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.rom.RomFingerprint;
import vblank.host.script.Recorder;
import vblank.machine.Setup;
import vblank.machine.judges.RunHash;
import vblank.machine.model.Beam;
import vblank.machine.model.Event;
import vblank.machine.model.Probe;
import vblank.machine.model.Program;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;
import vblank.machine.sound.AudioSink;
import vblank.machine.threads.AudioThread;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

/**
 * One machine from power-on to power-off, with its sound, its hash and its recording. Every front end assembles its
 * machines here. It belongs to the thread that drives it.
 */
public final class Run implements AutoCloseable {
    private final Setup setup;
    private final AudioThread audio;
    private final ThreadedMachine machine;
    private final Recorder recorder;
    private final RunHash hash = new RunHash();
    private Settings wanted;

    /** A run that nobody watches or hears. */
    public Run(Setup setup) {
        this(setup, Video.INLINE, List.of());
    }

    public Run(Setup setup, Video video, List<? extends AudioSink> speakers) {
        this.setup = setup;
        wanted = setup.settings();
        audio = AudioThread.start(speakers);
        recorder =
                new Recorder(setup.program() instanceof Rom rom ? rom.manifest().id() : "", setup);
        machine = new ThreadedMachine(setup.sound(audio), video);
        machine.attach(recorder);
        machine.attach(new Probe() {
            @Override
            public void eventEntered(Stamped stamped) {
                want(stamped.event());
            }
        });
        machine.addPictureListener(hash);
    }

    public ThreadedMachine machine() {
        return machine;
    }

    /** Queues a live event. */
    public void send(Event event) {
        want(event);
        machine.send(event);
    }

    /** The settings in force, or asked for and about to be. */
    public Settings settings() {
        return wanted;
    }

    /** Sixteen hex digits that cover the whole refreshes so far. */
    public String hash() {
        return hash.hex(machine.counts().refreshes());
    }

    /** The run so far as an input script. */
    public String recording() {
        String rom = setup.program() instanceof Rom loaded ? "# rom " + RomFingerprint.of(loaded) + "\n" : "";
        return recorder.text() + rom + "# hash " + hash() + "\n";
    }

    /** A setup that plays this run's input again on a program, and then the rest of its script. */
    Setup replay(Program program) {
        long now = Beam.refresh(machine.dot() - 1);
        List<Stamped> events = new ArrayList<>(recorder.events());
        setup.script().stream().filter(event -> event.refresh() > now).forEach(events::add);
        return new Setup(program)
                .settings(setup.settings())
                .seed(setup.seed())
                .saveRam(setup.saveRam())
                .script(events);
    }

    @Override
    public void close() {
        machine.close();
        audio.close();
    }

    private void want(Event event) {
        if (event instanceof Event.Setting setting) {
            wanted = wanted.with(setting.key(), setting.value());
        }
    }
}
