package vblank.bench.window;

import java.awt.AWTEvent;
import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import vblank.api.Button;
import vblank.bench.Bench;
import vblank.bench.Forks;
import vblank.bench.Table;
import vblank.bench.Table.Target;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.cli.Main;
import vblank.host.timeline.Run;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.model.Beam;
import vblank.machine.model.Control;
import vblank.machine.model.Event;

/**
 * What the host adds between a key and the changed picture: the key's way to the window, and the picture's way from the
 * tick that makes it to the display. The wait for the next tick and the refreshes after it are the machine's own.
 */
public final class Responding {
    private static final String WORK = "a key to the changed picture, beyond the machine's own delay";
    private static final long REFRESH = 1_000_000_000L / Beam.REFRESHES_PER_SECOND;
    private static final int WARM_UP = 30;
    private static final int CHANGES = 400;
    private static final int TICKS_KEPT = 20;
    private static final long POLL_NANOS = 200_000;
    private static final long PATIENCE_NANOS = 30_000_000_000L;

    /** It prints once a refresh, which tells the watching process when the window's ticks fall. */
    private static final String LAMP = """
            import vblank.api.*;
            public class Lamp implements Cartridge {
                boolean on;
                public void update(Console console) { on = console.input().held(Button.RIGHT); }
                public void draw(Screen screen) { System.out.println("tick"); screen.clear(on ? 8 : 12); }
            }
            """;

    private final Robot robot = new Robot();
    private final Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
    private final Random random = new Random(1);
    private final Deque<Long> ticks = new ArrayDeque<>();
    private final int[] colours = new int[2];
    private volatile long keyArrived;
    private int ownRefreshes;

    private Responding() throws AWTException {}

    public static void measure(Table table) throws AWTException, IOException, InterruptedException, LoadException {
        if (!Contenders.haveDisplay()) {
            table.skipped(WORK, "there is no display");
            return;
        }
        Rom rom = Cartridges.load(Files.writeString(Bench.OUTPUT.resolve("Lamp.java"), LAMP));
        Responding watcher = new Responding();
        watcher.findOwnDelay(rom);
        long[] added = watcher.watch(Files.write(Bench.OUTPUT.resolve("lamp.rom"), rom.toBytes()));
        double median = added[CHANGES / 2];
        double slow = added[CHANGES * 99 / 100 - 1];
        if (median < 0) {
            throw new IllegalStateException("The picture changed before the machine can have drawn it");
        }
        table.row(
                WORK + ", 99th percentile",
                Table.time(slow) + " (median " + Table.time(median) + ")",
                "a refresh",
                slow / REFRESH,
                Target.atMost(0.5));
    }

    /** Runs the command, and prints a line when its window gets a key. */
    public static void main(String[] args) {
        Toolkit.getDefaultToolkit().addAWTEventListener(event -> System.out.println("key"), AWTEvent.KEY_EVENT_MASK);
        System.exit(Main.run(System.out, System.err, args));
    }

    /** Counts the refreshes that still show the old picture after a press has entered. */
    private void findOwnDelay(Rom rom) {
        try (Run run = new Run(new Setup(rom).out(new PrintStream(OutputStream.nullOutputStream())))) {
            Machine machine = run.machine();
            machine.run(10);
            colours[0] = machine.colours()[0];
            machine.send(new Event.Press(Control.of(Button.RIGHT)));
            for (machine.run(1); machine.colours()[0] == colours[0]; machine.run(1)) {
                ownRefreshes++;
            }
            colours[1] = machine.colours()[0];
        }
    }

    /** The added nanoseconds of each press and release, sorted. */
    private long[] watch(Path rom) throws IOException, InterruptedException {
        Process process = Contenders.process(
                        Forks.command(Contenders.OPTIONS, Responding.class), "play", rom.toString())
                .start();
        try {
            new Thread(() -> process.inputReader(StandardCharsets.UTF_8).lines().forEach(this::hear)).start();
            await(colours[0]);
            Thread.sleep(2000);
            long[] added = new long[WARM_UP + CHANGES];
            for (int i = 0; i < added.length; i++) {
                added[i] = change(i % 2 == 0);
            }
            return Arrays.stream(added).skip(WARM_UP).sorted().toArray();
        } finally {
            robot.keyRelease(KeyEvent.VK_RIGHT);
            Contenders.end(process);
        }
    }

    private long change(boolean down) {
        // Not close to a tick, where it would be unclear which refresh the key has entered.
        sleepUntil(tickAfter(System.nanoTime()) + REFRESH / 10 + random.nextLong(REFRESH / 2));
        long sent = System.nanoTime();
        if (down) {
            robot.keyPress(KeyEvent.VK_RIGHT);
        } else {
            robot.keyRelease(KeyEvent.VK_RIGHT);
        }
        // Looking costs the display time, so it starts only just before the picture can change.
        sleepUntil(tickAfter(sent) + ownRefreshes * REFRESH - REFRESH / 8);
        long shown = await(colours[down ? 1 : 0]);
        long arrived = keyArrived;
        return arrived - sent + shown - tickAfter(arrived) - ownRefreshes * REFRESH;
    }

    private void hear(String line) {
        long now = System.nanoTime();
        if (line.equals("key")) {
            keyArrived = now;
            return;
        }
        synchronized (ticks) {
            ticks.addFirst(now);
            if (ticks.size() > TICKS_KEPT) {
                ticks.removeLast();
            }
        }
    }

    /** A line can only come late, so the most punctual of the last few tells when the ticks are due. */
    private long tickAfter(long time) {
        long due = Long.MAX_VALUE;
        synchronized (ticks) {
            int age = 0;
            for (long tick : ticks) {
                due = Math.min(due, tick + age++ * REFRESH);
            }
        }
        return time + Math.floorMod(due - time, REFRESH);
    }

    /** Gives the time at which the middle of the display was seen to have a colour. */
    private long await(int colour) {
        long start = System.nanoTime();
        while (((robot.getPixelColor(screen.width / 2, screen.height / 2).getRGB() ^ colour) & 0xFFFFFF) != 0) {
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                throw new IllegalStateException("The picture did not follow the key. Is there a window manager?");
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
        return System.nanoTime();
    }

    private static void sleepUntil(long time) {
        while (System.nanoTime() < time) {
            LockSupport.parkNanos(time - System.nanoTime());
        }
    }
}
