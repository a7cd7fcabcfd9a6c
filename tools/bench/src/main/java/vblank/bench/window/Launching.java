package vblank.bench.window;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import vblank.bench.Games;
import vblank.bench.Table;
import vblank.bench.Table.Target;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;
import vblank.machine.Machine;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

/** The time from starting a process until its picture is on the display, which another process watches. */
public final class Launching {
    private static final int ROUNDS = 7;
    private static final int POLL_MILLIS = 5;
    private static final long PATIENCE_NANOS = 30_000_000_000L;

    /** A way to open a window, the colours that give its picture away, and the times so far. */
    private record Entry(String title, ProcessBuilder builder, Set<Integer> colours, List<Long> times) {
        Entry(String title, ProcessBuilder builder, Set<Integer> colours) {
            this(title, builder, colours, new ArrayList<>());
        }

        double median() {
            return times.stream().sorted().toList().get(times.size() / 2);
        }
    }

    private final Robot robot = new Robot();
    private final Rectangle strip;

    Launching() throws AWTException {
        Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        strip = new Rectangle(screen.width / 2, screen.height / 2 - 150, 1, 300);
    }

    public static void measure(Table table) throws AWTException, IOException, InterruptedException, LoadException {
        if (!Contenders.haveDisplay()) {
            table.skipped("launch to first game picture", "there is no display");
            return;
        }
        Entry bare = new Entry("", Contenders.bare(), Set.of(BareWindow.COLOUR));
        List<Entry> ours = new ArrayList<>();
        for (String game : Games.CHOSEN) {
            ours.add(new Entry(game, Contenders.launcher("play", game), colours(game)));
        }

        Contenders.makeArchives();
        Launching watcher = new Launching();
        for (int round = 0; round < ROUNDS; round++) {
            watcher.time(bare, 0);
            for (Entry entry : ours) {
                watcher.time(entry, 0);
            }
        }
        for (Entry entry : ours) {
            table.row(
                    "launch to first picture: " + entry.title(),
                    Table.time(entry.median()),
                    Table.time(bare.median()) + " bare FlatLaf window",
                    entry.median() / bare.median(),
                    Target.atMost(2));
        }
    }

    /** The colours of a game's first second, apart from those that a blank page or window has too. */
    static Set<Integer> colours(String game) throws IOException, LoadException {
        Set<Integer> colours = new HashSet<>();
        try (Machine machine = new ThreadedMachine(Games.setup(game, "flip"), Video.THREAD)) {
            machine.addPictureListener(
                    (refresh, picture) -> Arrays.stream(picture).forEach(colours::add));
            machine.run(60);
        }
        colours.removeAll(List.of(0, 0xFFFFFF, Cartridges.load(game).palette()[0]));
        return colours;
    }

    /** Opens a window, and closes it a second after its picture has appeared. */
    void show(ProcessBuilder builder, Set<Integer> colours) throws IOException, InterruptedException {
        time(new Entry("", builder, colours), 1000);
    }

    private void time(Entry entry, int stayMillis) throws IOException, InterruptedException {
        await(entry, false);
        long start = System.nanoTime();
        Process process = entry.builder().start();
        try {
            await(entry, true);
            entry.times().add(System.nanoTime() - start);
            Thread.sleep(stayMillis);
        } finally {
            Contenders.end(process);
        }
    }

    private void await(Entry entry, boolean shown) throws InterruptedException {
        long start = System.nanoTime();
        while (shows(entry.colours()) != shown) {
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                throw new IllegalStateException("The middle of the display " + (shown ? "never showed" : "still shows")
                        + " the picture of " + entry.builder().command());
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    private boolean shows(Set<Integer> colours) {
        int[] pixels = robot.createScreenCapture(strip).getRGB(0, 0, 1, strip.height, null, 0, 1);
        return Arrays.stream(pixels)
                        .filter(pixel -> colours.contains(pixel & 0xFFFFFF))
                        .count()
                > strip.height / 10;
    }
}
