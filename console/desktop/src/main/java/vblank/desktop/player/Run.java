package vblank.desktop.player;

import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import vblank.machine.Machine;
import vblank.machine.Probe;
import vblank.machine.Settings;
import vblank.machine.Setup;
import vblank.machine.audio.AudioSink;
import vblank.machine.audio.AudioThread;
import vblank.machine.input.Event;
import vblank.machine.input.Recorder;
import vblank.machine.input.Stamped;
import vblank.machine.rom.Manifest;
import vblank.machine.rom.Rom;
import vblank.machine.telemetry.Counts;
import vblank.machine.telemetry.RunHash;
import vblank.machine.video.Beam;

/** One machine from power-on to power-off, with its sound and its recording. It belongs to the player's thread. */
final class Run implements Probe, AutoCloseable {
    private static final int READINGS_A_SECOND = 2;

    /** All that decides a run, apart from the cartridge and live input. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and nothing writes to the array.
    record Start(Settings settings, long seed, byte[] saveRam, List<Stamped> script) {}

    final Machine machine;
    private final Manifest manifest;
    private final Start start;
    private final AudioThread audio;
    private final Recorder recorder;
    private final RunHash hash = new RunHash();
    private final Deque<Counts> readings = new ArrayDeque<>();
    private long measuredIn;
    private Settings wanted;
    private Rates rates = Rates.NONE;
    private Optional<String> busyAt = Optional.empty();

    Run(Rom rom, Start start, List<? extends AudioSink> speakers, PrintStream out) {
        this.manifest = rom.manifest();
        this.start = start;
        wanted = start.settings();
        audio = AudioThread.start(speakers);
        recorder = new Recorder(rom.manifest().id(), start.seed(), start.settings(), start.saveRam());
        machine = new Machine(new Setup(rom)
                .settings(start.settings())
                .seed(start.seed())
                .saveRam(start.saveRam())
                .script(start.script())
                .out(out)
                .audio(audio::chip));
        machine.attach(this);
        machine.attach(recorder);
        machine.addPictureListener(hash);
        readings.add(machine.counts());
    }

    void set(Event.Setting setting) {
        wanted = wanted.with(setting.key(), setting.value());
        machine.send(setting);
    }

    @Override
    public void eventEntered(Stamped stamped) {
        if (stamped.event() instanceof Event.Setting setting) {
            wanted = wanted.with(setting.key(), setting.value());
        }
    }

    Settings settings() {
        return wanted;
    }

    Status status(boolean paused, double speed) {
        return new Status(Optional.of(manifest), wanted, paused, speed, rates, busyAt, machine.fault());
    }

    /** Takes a reading if one is due. Where time crawls that would be minutes away, so then each refresh counts. */
    void measure(boolean crawling) {
        boolean due = machine.dot() - readings.getLast().dots() >= Beam.DOTS_PER_SECOND / READINGS_A_SECOND;
        if (!due && !(crawling && Beam.refresh(machine.dot()) > measuredIn)) {
            return;
        }
        measuredIn = Beam.refresh(machine.dot());
        Counts now = machine.counts();
        if (due) {
            readings.add(now);
        }
        if (readings.size() > READINGS_A_SECOND + 1) {
            readings.remove();
        }
        rates = Rates.between(readings.getFirst(), now);
        busyAt = machine.stuckAt();
    }

    /** A start that plays this run's input again, and then the rest of its script. */
    Start replay() {
        long now = Beam.refresh(machine.dot() - 1);
        List<Stamped> events = new ArrayList<>(recorder.events());
        start.script().stream().filter(event -> event.refresh() > now).forEach(events::add);
        return new Start(start.settings(), start.seed(), start.saveRam(), events);
    }

    String recording() {
        return recorder.text() + "# hash " + hash.hex(machine.counts().refreshes()) + "\n";
    }

    @Override
    public void close() {
        machine.close();
        audio.close();
    }
}
