package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.driving.History;
import vblank.host.driving.Instrument;
import vblank.host.driving.Options;
import vblank.host.driving.Player;
import vblank.host.script.RandomInput;
import vblank.machine.Machine;
import vblank.machine.input.Script;
import vblank.machine.model.Beam;
import vblank.machine.model.Event;
import vblank.machine.model.Fault;
import vblank.machine.model.Loop;
import vblank.machine.model.Mode;
import vblank.machine.model.Probe;
import vblank.machine.model.Settings;

/** Drives the window's player through a million refreshes of switches, pauses, resets and swaps. */
@Tag("soak")
class SoakIT {
    private static final long REFRESHES = Long.getLong("soak.refreshes", 1_000_000);
    private static final int BUSY_THREADS = Integer.getInteger("soak.busy", 0);
    private static final long SEED = Long.getLong("soak.seed", 1);

    private final Random random = new Random(SEED);
    private final List<String> trouble = new CopyOnWriteArrayList<>();
    private final Witness witness = new Witness();
    private volatile boolean finished;

    @Test
    void nothingLocksUpLeaksOrTearsWhereItsModePromisesNotTo(@TempDir Path home) throws Exception {
        for (int i = 0; i < BUSY_THREADS; i++) {
            new Thread(this::keepACoreBusy).start();
        }
        List<Rom> roms = new ArrayList<>();
        for (String name : Cartridges.BUILT_IN) {
            roms.add(Cartridges.load(name));
        }
        long switches = 0;
        long restarts = 0;
        long heapWhenWarm = 0;
        long heapAtTheEnd;
        Player.Host host = new Player.Host(home, List.of(), System.out, status -> {}, trouble::add);
        try (Player player = new Player(host)) {
            player.add(witness);
            player.add(new History());
            insert(player, roms);
            while (witness.refreshes < REFRESHES || switches < REFRESHES / 10) {
                player.send(randomSwitch());
                switches++;
                play(player, random.nextLong(20L * Beam.DOTS_PER_REFRESH));
                restarts += disturb(player, roms) ? 1 : 0;
                assertEquals(List.of(), trouble);
                if (heapWhenWarm == 0 && witness.refreshes > REFRESHES / 5) {
                    heapWhenWarm = heap();
                }
            }
            heapAtTheEnd = heap();
        } finally {
            finished = true;
        }
        System.out.println(witness.refreshes + " refreshes (" + witness.promised + " promised clean, " + witness.torn
                + " others torn), " + switches + " switches, " + restarts + " resets and swaps, "
                + Runtime.getRuntime().availableProcessors() + " cores, heap " + (heapWhenWarm >> 20) + " MB then "
                + (heapAtTheEnd >> 20) + " MB");
        assertTrue(witness.torn > 0 && witness.promised > REFRESHES / 10, "both kinds of refresh were seen");
        assertTrue(heapAtTheEnd < heapWhenWarm + (16 << 20), "the heap grew");
        assertEquals(
                List.of(),
                Thread.getAllStackTraces().keySet().stream()
                        .map(Thread::getName)
                        .filter(name -> name.startsWith("vblank"))
                        .toList());
    }

    private void keepACoreBusy() {
        while (!finished) {
            Thread.onSpinWait();
        }
    }

    private static long heap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    /** Stops at any dot, as a pause does. A deadlock shows as a timeout. */
    private void play(Player player, long dots) {
        RandomInput.events(random.nextLong(), 16).forEach(stamped -> player.send(stamped.event()));
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        player.step(machine -> {
            machine.runTo(machine.dot() + dots);
            done.complete(true);
        });
        done.orTimeout(2, TimeUnit.MINUTES).join();
    }

    private boolean disturb(Player player, List<Rom> roms) throws LoadException {
        int roll = random.nextInt(600);
        switch (roll) {
            case 0 -> player.reset();
            case 1, 2 -> insert(player, roms);
            case 3 -> player.reload(Cartridges.load("test-card"), false);
            default -> player.pause(roll % 2 == 0);
        }
        return roll <= 3;
    }

    private void insert(Player player, List<Rom> roms) {
        Rom rom = roms.get(random.nextInt(roms.size()));
        player.insert(rom, new Options(Map.of(), OptionalLong.of(random.nextLong()), Script.EMPTY));
    }

    private Event randomSwitch() {
        return switch (random.nextInt(7)) {
            case 0, 1 -> new Event.Setting("mode", any(List.of(Mode.values())));
            case 2, 3 -> new Event.Setting("loop", any(List.of(Loop.values())));
            case 4 -> new Event.Setting("vsync", any(List.of("on", "on", "on", "off")));
            default -> {
                // The fastest clocks cost the host the most, so they are the rarest.
                double range = random.nextInt(50) == 0 ? 5000 : 200;
                yield new Event.Setting(
                        "cpu", (int) (Settings.MIN_HERTZ * Math.pow(range, random.nextDouble())) + "Hz");
            }
        };
    }

    private String any(List<?> choices) {
        return choices.get(random.nextInt(choices.size())).toString();
    }

    /** Holds each verdict against what the settings promised for that refresh. */
    private final class Witness implements Instrument, Probe {
        private final BitSet promisedClean = new BitSet();
        private Settings settings = Settings.DEFAULT;
        private int refresh;
        volatile long refreshes;
        long promised;
        long torn;

        @Override
        public void attach(Machine machine) {
            promisedClean.clear();
            settings = machine.settings();
            machine.attach(this);
        }

        @Override
        @SuppressWarnings("NonAtomicVolatileUpdate") // One machine runs at a time.
        public void refreshBegan(long number) {
            refreshes++;
            refresh = (int) number;
            promisedClean.set(
                    refresh,
                    switch (settings.mode()) {
                        case SINGLE -> false;
                        case COPY -> settings.vsync() && settings.hertz() >= 1_300_000;
                        case FLIP -> settings.vsync();
                        case TRIPLE -> true;
                    });
        }

        @Override
        public void settingsChanged(Settings changed, long dot) {
            settings = changed;
            promisedClean.clear(refresh);
        }

        @Override
        public void refreshJudged(long number, boolean isTorn) {
            boolean promise = promisedClean.get((int) number);
            promised += promise ? 1 : 0;
            torn += isTorn ? 1 : 0;
            if (promise && isTorn) {
                trouble.add("refresh " + number + " is torn under " + settings);
            }
        }

        @Override
        public void faulted(Fault fault) {
            trouble.add(fault.describe() + " under " + settings);
        }
    }
}
