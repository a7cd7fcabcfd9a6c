package vblank.host.driving;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.rom.RomFingerprint;
import vblank.host.script.Recorder;
import vblank.machine.Setup;
import vblank.machine.judges.RunHash;
import vblank.machine.model.Event;
import vblank.machine.model.Probe;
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
    private final PrintGate printed;
    private final RunHash hash = new RunHash();
    private Recorder recorder;
    private Settings wanted;

    /** A run that nobody watches or hears. */
    public Run(Setup setup) {
        this(setup, Video.INLINE, List.of());
    }

    public Run(Setup setup, Video video, List<? extends AudioSink> speakers) {
        this.setup = setup;
        wanted = setup.settings();
        audio = AudioThread.start(speakers);
        printed = new PrintGate(setup.out());
        recorder = newRecorder();
        machine = new ThreadedMachine(setup.with(setup.program()).sound(audio).out(printed), video);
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

    /** The bytes that the cartridge has printed. */
    public long printedBytes() {
        return printed.count()[0];
    }

    /** Whether what the cartridge prints is passed on. */
    void print(boolean on) {
        printed.open(on);
    }

    void settleSound() {
        audio.settle();
    }

    /** All that a snapshot has to hold, at rest. */
    List<Object> state() {
        List<Object> roots = new ArrayList<>(List.of(machine, hash, printed.count()));
        audio.settle().ifPresent(roots::add);
        return roots;
    }

    /**
     * Stops the machine, has its state put back, and starts it again.
     *
     * @param input gives all the run's events, for a machine whose next refresh is the one given
     * @return false if the machine cannot be stopped
     */
    boolean restore(Runnable putBack, LongFunction<List<Stamped>> input) {
        if (!machine.restart(putBack)) {
            return false;
        }
        List<Stamped> events = input.apply(machine.nextRefresh());
        machine.replaceScript(events);
        machine.detach(recorder);
        recorder = newRecorder();
        machine.attach(recorder);
        wanted = setup.settings();
        for (Stamped past : events) {
            if (past.refresh() < machine.nextRefresh()) {
                recorder.eventEntered(past);
                want(past.event());
            }
        }
        recorder.refreshEnded(machine.counts().refreshes() - 1);
        return true;
    }

    private Recorder newRecorder() {
        return new Recorder(setup.program() instanceof Rom rom ? rom.manifest().id() : "", setup);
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
