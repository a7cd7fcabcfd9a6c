package vblank.machine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import vblank.api.Cartridge;
import vblank.api.Watchable;
import vblank.machine.buffering.DisplayController;
import vblank.machine.clock.BeamListener;
import vblank.machine.clock.Horizon;
import vblank.machine.clock.Scanner;
import vblank.machine.clock.Scheduler;
import vblank.machine.cpu.Board;
import vblank.machine.cpu.Cpu;
import vblank.machine.input.InputQueue;
import vblank.machine.judges.Counts;
import vblank.machine.judges.DropJudge;
import vblank.machine.judges.Tally;
import vblank.machine.judges.TearJudge;
import vblank.machine.memory.MemoryMap;
import vblank.machine.memory.PagePort;
import vblank.machine.memory.PageWatch;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Event;
import vblank.machine.model.Fault;
import vblank.machine.model.Mode;
import vblank.machine.model.Probe;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;
import vblank.machine.raster.Rasteriser;
import vblank.machine.sound.SoundChip;
import vblank.machine.video.Pages;
import vblank.machine.video.PictureListener;
import vblank.machine.video.VideoChip;

/**
 * The whole console: its chips, and the wires between them. It starts no thread. Each {@link #pass} runs on the caller's
 * thread and scans the video inline. {@code ThreadedMachine} puts the same chips on threads, so that it can stop at any dot.
 *
 * <p>One thread drives it, and between two runs that thread may look at anything and attach listeners. Any thread may
 * {@link #send} and {@link #powerOff}.
 */
public class Machine implements AutoCloseable {
    private final Probes probes = new Probes();
    private final Pages pages = new Pages();
    private final Tally tally = new Tally();
    private final TearJudge tears;
    private final DropJudge drops;
    private final Horizon horizon;
    private final InputQueue input;
    private final VideoChip video;
    private final SoundChip sound;
    private final PagePort port;
    private final Rasteriser screen;
    private final MemoryMap memory;
    private final DisplayController display;
    protected final Scheduler scheduler;
    protected final Cpu cpu;

    /** Powers on, standing at refresh 0, line 0, dot 0. */
    public Machine(Setup setup) {
        this(setup, new Horizon(), chip -> chip);
    }

    /** The last argument gives what does the video chip's scanning: the chip itself, or a thread. */
    protected Machine(Setup setup, Horizon horizon, Function<VideoChip, Scanner> scanner) {
        this.horizon = horizon;
        int[] palette = setup.program().palette().clone();
        input = new InputQueue(setup.script(), probes);
        video = new VideoChip(pages, palette);
        scheduler = new Scheduler(setup.settings(), horizon, scanner.apply(video), new BeamSignals(), probes);
        sound = new SoundChip(scheduler::dot, setup.sound());
        port = new PagePort(scheduler, pages);
        memory = new MemoryMap(scheduler, pages, port, input, palette, setup.saveRam());
        display = new DisplayController(scheduler, pages, port, video, probes);
        screen = new Rasteriser(port);
        Board board = new Board(scheduler, memory, screen, display, input, sound, probes);
        cpu = new Cpu(board, setup.program(), setup.seed(), setup.out());

        tears = new TearJudge(probes, display::mayShow);
        drops = new DropJudge(probes, display::mayShow);
        probes.attach(tears);
        probes.attach(drops);
        probes.attach(tally);
    }

    /** What the beam sets off in the other chips, whatever the CPU is in the middle of. */
    private final class BeamSignals implements BeamListener {
        @Override
        public void refreshBegan(long refresh) {
            input.admit(refresh);
            probes.refreshBegan(refresh);
        }

        @Override
        public void verticalBlank(long refresh) {
            probes.pictureScanned(refresh, video.scanned());
            display.verticalBlank();
        }

        @Override
        public void refreshEnded(long refresh) {
            sound.refreshEnded(refresh);
            probes.refreshEnded(refresh);
        }
    }

    /** Runs one pass of the game loop. What a listener threw is thrown here, and the machine never moves again. */
    public void pass() {
        cpu.pass();
        horizon.throwFailure();
    }

    /** Runs whole passes until one has reached a dot. It returns early at a fault, {@link #stopSoon} and power-off. */
    public void runTo(long dot) {
        for (horizon.moveTo(dot); horizon.running(); ) {
            pass();
        }
    }

    /** The next dot that the beam will read, counted from power-on. */
    public long dot() {
        return scheduler.dot();
    }

    /** The cycles that have begun before {@link #dot}. */
    public long cycle() {
        return scheduler.cycleAt(dot());
    }

    /** Runs to the start of the refresh that lies this many ahead. */
    public void run(long refreshes) {
        runTo((dot() / Beam.DOTS_PER_REFRESH + refreshes) * Beam.DOTS_PER_REFRESH);
    }

    /** For a probe to call: ends the present {@link #runTo} at the next dot. */
    public void stopSoon() {
        scheduler.stopSoon();
    }

    /** Queues a live event. It is stamped with the next refresh that the CPU has not reached. */
    public void send(Event event) {
        input.send(event);
    }

    /** The refresh at whose start the next events enter. */
    public long nextRefresh() {
        return input.nextRefresh();
    }

    /** Plays these events from the next refresh on, in place of all that have not entered yet. */
    public void replaceScript(List<Stamped> events) {
        input.replaceScript(events);
    }

    public void attach(Probe probe) {
        probes.attach(probe);
    }

    public void detach(Probe probe) {
        probes.detach(probe);
    }

    /** Sets the one watch on the pages, and its address or -1. Null takes it off. It changes no cycle. */
    public void watch(@Nullable PageWatch watch, int address) {
        port.watch(watch, address);
    }

    /** Where the screen's camera is: x, then y. */
    public List<Long> camera() {
        return screen.cameraPlace();
    }

    public void addPictureListener(PictureListener listener) {
        video.add(listener);
    }

    public void removePictureListener(PictureListener listener) {
        video.remove(listener);
    }

    /** The settings in force. A change that has been sent shows here from the next pass of the loop. */
    public Settings settings() {
        return scheduler.settings();
    }

    public Activity activity() {
        return scheduler.activity();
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

    /** A copy of save RAM. */
    public byte[] saveRam() {
        return memory.saveRam();
    }

    /** The byte at an address, or -1 where there is none. It costs the cartridge nothing. */
    public int peek(int address) {
        return memory.inspect(address, dot());
    }

    /** Whether the cartridge is reading typed text. */
    public boolean readsText() {
        return readsText(1);
    }

    /** Whether the cartridge is reading what this player types. */
    public boolean readsText(int player) {
        return input.pad(player).readsText();
    }

    /** How frames reach the beam: the mode that is set, or the one that a cartridge's own loop last acted like. */
    public Mode buffering() {
        return display.mode();
    }

    /** The cartridge's own object, once it has been made. */
    public Optional<Cartridge> cartridge() {
        return cpu.cartridge();
    }

    /** What the cartridge has named with {@code console.watch}. */
    public Map<String, Watchable> watched() {
        return cpu.watched();
    }

    /** For {@link Probe#passEnded}: runs a little cartridge code at no cost, or gives the fallback if that fails. */
    public <T> T aside(Supplier<T> work, T fallback) {
        return scheduler.calls().aside(work, fallback);
    }

    /** For a probe: the dot that the CPU has got to. */
    public long cpuDot() {
        return scheduler.dot();
    }

    /** For {@link Probe#passEnded}: brings all the chips to rest, so that they can be copied, and gives their dot. */
    public long settle() {
        return scheduler.settle();
    }

    /** Ends a run from any thread, without waiting. The machine never moves again. */
    public void powerOff() {
        horizon.close();
    }

    @Override
    public void close() {
        powerOff();
    }
}
