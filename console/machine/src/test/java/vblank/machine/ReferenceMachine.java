package vblank.machine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import vblank.api.Memory;
import vblank.api.Palette;
import vblank.machine.model.Event;
import vblank.machine.model.Loop;
import vblank.machine.model.Mode;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;
import vblank.machine.raster.NaiveScreen;
import vblank.machine.raster.PageWriter;

/**
 * The console of docs/hardware.md , on one thread and one cycle at a time. After each cycle the
 * beam reads every dot that lies before the next. It keeps every frame and every refresh, and compares their bytes.
 */
final class ReferenceMachine implements RandomProgram.Bus, PageWriter {
    private static final int SIZE = 160 * 120;
    private static final int LINE = 200;
    private static final int REFRESH = 150 * LINE;
    private static final long DOTS_PER_SECOND = 60 * REFRESH;

    private static final class PowerOff extends RuntimeException {}

    private static final class Page {
        final byte[] bytes = new byte[SIZE];
        int frame;
    }

    /** What the beam read in one refresh, and the numbers of the frames that it may equal. */
    private static final class Scan {
        final byte[] bytes = new byte[SIZE];
        final int[] colours = new int[SIZE];
        int oldest;
        int newest;
    }

    private final int[] palette = IntStream.range(0, 256).map(Palette::rgb).toArray();
    private final List<byte[]> frames = new ArrayList<>(List.of(new byte[SIZE]));
    private final List<Scan> scans = new ArrayList<>();
    private final Deque<Stamped> script;
    private final long end;
    private Settings settings;

    private Page shown = new Page();
    private Page back = new Page();
    private Page spare = new Page();
    private boolean parked;
    private long nextBlank = 120 * LINE;
    private int frameInProgress;
    private int updates;

    /** Under the fixed loops, the next tick to run. Tick n is due n / rate seconds after power-on. */
    private long tick;

    private long lastUpdate;

    /** The seconds that each update stood for. */
    final List<Double> elapsed = new ArrayList<>();

    /** The next dot to read: the first that is not before the present cycle. */
    private long beam;

    /** How far that dot lies after the start of the present cycle. A dot is {@code hertz} of these units long. */
    private long lead;

    /** Runs a program to its end. */
    ReferenceMachine(RandomProgram program) {
        settings = program.settings();
        script = new ArrayDeque<>(program.script());
        end = (long) program.refreshes() * REFRESH;
        try {
            while (true) {
                pass(program);
            }
        } catch (PowerOff expected) {
            // The beam has read its last dot.
        }
    }

    int[] colours(int refresh) {
        return scans.get(refresh).colours;
    }

    long torn() {
        return scans.stream().filter(scan -> !isClean(scan)).count();
    }

    private boolean isClean(Scan scan) {
        return IntStream.rangeClosed(scan.oldest, Math.min(scan.newest, frames.size() - 1))
                .anyMatch(frame -> Arrays.equals(frames.get(frame), scan.bytes));
    }

    private void pass(RandomProgram program) {
        frameInProgress++;
        changeSettings();
        long start = dot();
        spend(1000);
        int rate = settings.tickRate();
        switch (settings.loop()) {
            case UNCAPPED, NAP -> update(program, 1.0 / rate);
            case VARIABLE -> {
                long now = dot();
                update(program, (double) (now - lastUpdate) / DOTS_PER_SECOND);
                lastUpdate = now;
            }
            case FIXED, ADAPTIVE -> {
                int due = 0;
                for (; tick * DOTS_PER_SECOND <= start * rate; tick++) {
                    due++;
                }
                int most = Math.max(1, rate / 4);
                if (due > most && settings.loop() == Loop.ADAPTIVE) {
                    update(program, due * (1.0 / rate));
                } else {
                    for (int i = 0; i < Math.min(due, most); i++) {
                        update(program, 1.0 / rate);
                    }
                }
            }
        }
        spend(settings.load());
        program.draw(frameInProgress, this, new NaiveScreen(this));
        frames.add(page().clone());
        drawPage().frame = frameInProgress;
        handOver();
        while (settings.loop() == Loop.NAP && dot() < start + DOTS_PER_SECOND / rate) {
            spend(1);
        }
    }

    private void update(RandomProgram program, double seconds) {
        elapsed.add(seconds);
        program.update(++updates, this);
    }

    private void changeSettings() {
        long refresh = dot() / REFRESH;
        Settings old = settings;
        while (!script.isEmpty() && script.peek().refresh() <= refresh) {
            Event.Setting change = (Event.Setting) script.remove().event();
            settings = settings.with(change.key(), change.value());
        }
        if (settings.mode() != old.mode()) {
            boolean inMidPicture = beam % REFRESH > 0 && beam % REFRESH < 119 * LINE + 160;
            if (!inMidPicture || !settings.vsync() || settings.mode() == Mode.SINGLE) {
                showParked();
            }
            System.arraycopy((parked ? spare : shown).bytes, 0, back.bytes, 0, SIZE);
            System.arraycopy(back.bytes, 0, spare.bytes, 0, SIZE);
        }
        if (settings.loop() != old.loop() || settings.tickRate() != old.tickRate()) {
            tick = dot() * settings.tickRate() / DOTS_PER_SECOND;
            lastUpdate = dot();
        }
        if (settings.hertz() != old.hertz()) {
            lead = 0;
        }
    }

    private void handOver() {
        Mode mode = settings.mode();
        if (settings.vsync() && (mode == Mode.COPY || mode == Mode.FLIP)) {
            idleUntil(120);
        }
        Page drawn = back;
        switch (mode) {
            case SINGLE -> {}
            case COPY -> {
                for (int address = 0; address < SIZE; address++) {
                    shown.bytes[address] = drawn.bytes[address];
                    spend(1);
                }
                shown.frame = drawn.frame;
            }
            case FLIP -> {
                back = shown;
                shown = drawn;
            }
            case TRIPLE -> {
                back = spare;
                spare = drawn;
                parked = true;
            }
        }
    }

    private void showParked() {
        if (parked) {
            Page old = shown;
            shown = spare;
            spare = old;
            parked = false;
        }
    }

    private void spend(long cycles) {
        for (long i = 0; i < cycles; i++) {
            for (lead -= DOTS_PER_SECOND; lead < 0 && beam < end; lead += settings.hertz()) {
                readDot();
            }
            if (beam == end && lead <= 0) {
                throw new PowerOff();
            }
            if (dot() >= nextBlank) {
                nextBlank += REFRESH;
                showParked();
            }
        }
    }

    /** The dot during which the present cycle begins. */
    private long dot() {
        return lead == 0 ? beam : beam - 1;
    }

    private void idleUntil(int line) {
        while (sinceStartOf(line) >= DOTS_PER_SECOND) {
            spend(1);
        }
    }

    /** The time from the line's latest start to the present cycle, in which one cycle is 1,800,000. */
    private long sinceStartOf(int line) {
        long since = Math.floorMod(beam - (long) line * LINE, REFRESH) * (long) settings.hertz() - lead;
        return since < 0 ? Long.MAX_VALUE : since;
    }

    private void readDot() {
        int x = (int) (beam % LINE);
        int y = (int) (beam % REFRESH / LINE);
        beam++;
        if (x == 0 && y == 0) {
            scans.add(new Scan());
            scans.get(scans.size() - 1).oldest = shown.frame;
        }
        Scan scan = scans.get(scans.size() - 1);
        scan.newest = frameInProgress;
        if (x < 160 && y < 120) {
            scan.bytes[y * 160 + x] = shown.bytes[y * 160 + x];
            scan.colours[y * 160 + x] = palette[shown.bytes[y * 160 + x] & 0xFF];
        }
    }

    private Page drawPage() {
        return settings.mode() == Mode.SINGLE ? shown : back;
    }

    @Override
    public int peek(int address) {
        call();
        return (address < SIZE ? page()[address] : shown.bytes[address - Memory.DISPLAYED_PAGE]) & 0xFF;
    }

    @Override
    public void poke(int address, int value) {
        call();
        if (address < SIZE) {
            put(address, (byte) value);
        } else {
            int index = (address - Memory.PALETTE) / 3;
            int shift = 16 - 8 * ((address - Memory.PALETTE) % 3);
            palette[index] = (palette[index] & ~(0xFF << shift)) | (value & 0xFF) << shift;
        }
    }

    @Override
    public void burn(long cycles) {
        call();
        spend(cycles);
    }

    @Override
    public void waitForLine(int line) {
        call();
        idleUntil(line);
    }

    @Override
    public void call() {
        spend(8);
    }

    @Override
    public byte[] page() {
        return drawPage().bytes;
    }

    @Override
    public boolean claim(int first, int last, int cycles) {
        return false;
    }

    @Override
    public void put(int address, byte colour) {
        page()[address] = colour;
        spend(1);
    }

    @Override
    public void skip() {
        spend(1);
    }
}
