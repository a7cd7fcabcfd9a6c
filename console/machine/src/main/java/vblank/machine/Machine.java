package vblank.machine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import vblank.api.Audio;
import vblank.machine.cpu.Board;
import vblank.machine.cpu.Cpu;
import vblank.machine.cpu.Horizon;
import vblank.machine.cpu.MemoryMap;
import vblank.machine.cpu.Timeline;
import vblank.machine.input.Event;
import vblank.machine.input.InputQueue;
import vblank.machine.telemetry.Counts;
import vblank.machine.telemetry.DropJudge;
import vblank.machine.telemetry.Tally;
import vblank.machine.telemetry.TearJudge;
import vblank.machine.video.Beam;
import vblank.machine.video.Pages;
import vblank.machine.video.PictureListener;
import vblank.machine.video.VideoChip;

/**
 * One console, from power-on until it is closed: a CPU thread and a video thread on one virtual clock.
 *
 * <p>It moves only inside {@link #runTo}. One thread drives it, and between two runs that thread may look at anything
 * and attach listeners, because the machine stands still. Any thread may {@link #send} and {@link #powerOff}.
 */
public final class Machine implements AutoCloseable {
    private final Probes probes = new Probes();
    private final Horizon horizon = new Horizon();
    private final Pages pages = new Pages();
    private final Tally tally = new Tally();
    private final TearJudge tears = new TearJudge(probes);
    private final Program program;
    private final InputQueue input;
    private final VideoChip video;
    private final Timeline timeline;
    private final MemoryMap memory;
    private final Cpu cpu;
    private final Thread cpuThread;
    private final Thread videoThread;
    private final Backstop backstop;

    /** Powers on, standing at refresh 0, line 0, dot 0. */
    public Machine(Setup setup) {
        int[] palette = setup.program.palette().clone();
        program = setup.program;
        input = new InputQueue(setup.script, probes);
        video = new VideoChip(pages, palette);
        timeline = new Timeline(setup.settings, horizon, video, probes);
        Board board = new Board(timeline, pages, video, input, probes);
        memory = new MemoryMap(board, palette, setup.saveRam.clone());
        Audio audio = setup.audio.apply(timeline::dot);
        cpu = new Cpu(board, memory, audio, program, setup.seed, setup.out);

        probes.attach(input);
        probes.attach(tears);
        probes.attach(new DropJudge(probes));
        probes.attach(tally);
        if (audio instanceof Probe probe) {
            probes.attach(probe);
        }
        probes.attach(cpu.display());

        cpuThread = start("vblank-cpu", cpu, Cpu.STACK_BYTES);
        videoThread = start("vblank-video", video, 0);
        backstop = new Backstop(cpuThread);
    }

    private Thread start(String name, Runnable work, long stackBytes) {
        Thread thread = new Thread(null, work, name, stackBytes);
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((t, failure) -> {
            horizon.fail(failure);
            video.powerOff();
        });
        thread.start();
        return thread;
    }

    /**
     * Moves the horizon to a dot and waits until both threads stand there. It returns early at a fault, at
     * {@link #stopSoon} and on closing. What a listener threw is thrown here, and the machine never moves again.
     */
    public void runTo(long dot) {
        horizon.moveTo(dot);
        while (!horizon.awaitArrival(Backstop.TICK_MILLIS)) {
            backstop.tick(timeline.callNumber()).ifPresent(stack -> {
                cpu.abandon(Fault.of(Backstop.MESSAGE, stack, program, timeline.refresh()));
                powerOff();
                backstop.abandon();
            });
        }
    }

    /** Runs to the start of the refresh that lies this many ahead. */
    public void run(long refreshes) {
        runTo((dot() / Beam.DOTS_PER_REFRESH + refreshes) * Beam.DOTS_PER_REFRESH);
    }

    /** Whether a {@link #runTo} is under way. Any thread may ask. */
    public boolean isRunning() {
        return horizon.running();
    }

    /** For a probe to call: ends the present {@link #runTo} at the next dot. */
    public void stopSoon() {
        timeline.stopSoon();
    }

    /** Queues a live event. It is stamped with the next refresh that the CPU has not reached. */
    public void send(Event event) {
        input.send(event);
    }

    public void attach(Probe probe) {
        probes.attach(probe);
    }

    public void detach(Probe probe) {
        probes.detach(probe);
    }

    public void addPictureListener(PictureListener listener) {
        video.add(listener);
    }

    public void removePictureListener(PictureListener listener) {
        video.remove(listener);
    }

    /** The next dot that the beam will read, counted from power-on. */
    public long dot() {
        return horizon.reached();
    }

    /** The settings in force. A change that has been sent shows here from the next pass of the loop. */
    public Settings settings() {
        return timeline.settings();
    }

    public Activity activity() {
        return timeline.activity();
    }

    /** The totals so far. A refresh whose verdict waits for an unfinished frame counts as torn. */
    public Counts counts() {
        return tally.counts(dot(), tears.undecided());
    }

    public Optional<Fault> fault() {
        return cpu.fault();
    }

    /** The pages, to look at only. */
    public Pages pages() {
        return pages;
    }

    /** The colours last scanned, as 0xRRGGBB: this refresh behind the beam, the one before ahead of it. Read only. */
    public int[] colours() {
        return video.colours();
    }

    /** The bytes behind {@link #colours}. Read only. */
    public byte[] scanned() {
        return video.scanned();
    }

    /** The byte at an address, or -1 where there is none. It costs the cartridge nothing. */
    public int peek(int address) {
        return memory.inspect(address, dot());
    }

    /** Runs on, a refresh at a time, until the present call of the cartridge has returned or is a fault. */
    public void finishCall() {
        long call = timeline.callNumber();
        while (call != 0 && timeline.callNumber() == call && fault().isEmpty()) {
            run(1);
        }
    }

    /** Where the CPU is, if the present call has lasted over a quarter of a second. */
    public Optional<String> stuckAt() {
        return timeline.cyclesInCall() > settings().hertz() / 4
                ? stack().stream().findFirst().map(Fault::place)
                : Optional.empty();
    }

    /** The cartridge's stack, innermost first: where the CPU is. */
    private List<StackTraceElement> stack() {
        return Fault.of("", cpuThread.getStackTrace(), program, 0).frames();
    }

    /** Turns the collecting of {@link #watches} on or off. */
    public void watch(boolean on) {
        cpu.watches().collect(on);
    }

    /** The status of the cartridge's queues, page managers and watches by name, as of the last pass. */
    public Map<String, String> watches() {
        return cpu.watches().statuses();
    }

    /** Powers off and waits for both threads, unless the CPU is lost in a call that does not return. */
    @Override
    public void close() {
        powerOff();
        try {
            videoThread.join();
            backstop.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Ends a {@link #runTo} from any thread, without waiting. The machine never moves again. */
    public void powerOff() {
        horizon.close();
        video.powerOff();
    }
}
