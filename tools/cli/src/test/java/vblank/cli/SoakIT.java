package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.desktop.keys.KeyMap;
import vblank.desktop.keys.PadInput;
import vblank.desktop.keys.VirtualPads;
import vblank.desktop.ui.Preferences;
import vblank.host.driving.History;
import vblank.host.driving.Instrument;
import vblank.host.driving.Launch;
import vblank.host.driving.Options;
import vblank.host.driving.Player;
import vblank.host.driving.Status;
import vblank.host.script.RandomInput;
import vblank.host.timeline.Timeline;
import vblank.machine.Machine;
import vblank.machine.input.Script;
import vblank.machine.model.Beam;
import vblank.machine.model.Event;
import vblank.machine.model.Fault;
import vblank.machine.model.Loop;
import vblank.machine.model.Mode;
import vblank.machine.model.Probe;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;

/** Drives the window's player through a million refreshes of switches, pauses, rewinds, edits, questions and guests. */
@Tag("soak")
class SoakIT {
    private static final long REFRESHES = Long.getLong("soak.refreshes", 1_000_000);
    private static final int BUSY_THREADS = Integer.getInteger("soak.busy", 0);
    private static final long SEED = Long.getLong("soak.seed", 1);
    private static final long HEAP_SLACK = 16 << 20;

    private final Random random = new Random(SEED);
    private final List<String> trouble = new CopyOnWriteArrayList<>();
    private final Witness witness = new Witness();
    private final List<Rom> roms = new ArrayList<>();
    private LiveEdits edits;
    private Rom playing;
    private volatile Status status = Status.EMPTY;
    private volatile boolean finished;

    @Test
    void nothingLocksUpLeaksOrTearsWhereItsModePromisesNotTo(@TempDir Path home) throws Exception {
        for (int i = 0; i < BUSY_THREADS; i++) {
            new Thread(this::keepACoreBusy).start();
        }
        for (String name : Cartridges.BUILT_IN) {
            roms.add(Cartridges.load(name));
        }
        roms.add(RewindIT.awkward(true));
        roms.add(Cartridges.load(Path.of("src/test/resources/soak/Hoarder.java")));
        long switches = 0;
        long restarts = 0;
        long heapWhenWarm = 0;
        long heapInPlay = 0;
        long heapAtTheEnd;
        Player.Host host =
                new Player.Host(home, List.of(), TimeTravel.NOWHERE, now -> status = now, this::noticed, fault -> {});
        KeyMap keys = new KeyMap(new Preferences(home, trouble::add));
        Player player = new Player(host);
        TimeTravel travel = new TimeTravel(player, random);
        RandomQuestions questions = new RandomQuestions(player, travel, random);
        Parties parties = new Parties(home, player, random, trouble::add);
        try (player;
                VirtualPads pads = new VirtualPads(new PadInput(keys, player::send))) {
            edits = new LiveEdits(home.resolve("project"), player, travel, random);
            player.add(witness);
            player.add(new History());
            insert(player, edits.newest);
            while (witness.refreshes < REFRESHES || switches < REFRESHES / 10) {
                boolean travelled = random.nextInt(25) == 0;
                if (travelled) {
                    travel.anywhere(playing);
                }
                if (playing.equals(edits.newest) && random.nextInt(12) == 0) {
                    edits.any();
                    playing = edits.newest;
                }
                if (random.nextInt(40) == 0) {
                    questions.any();
                    if (playing.equals(edits.newest)) {
                        edits.awaitNewCode();
                    }
                }
                if (switches % 500 == 100) {
                    parties.hold(this::randomSwitch);
                    travel.replay(playing);
                }
                player.send(randomSwitch());
                switches++;
                pads.fidget(random);
                RandomInput.events(random.nextLong(), 16, 4).forEach(stamped -> player.send(stamped.event()));
                travel.forwards(random.nextLong(20L * Beam.DOTS_PER_REFRESH));
                if (travelled && random.nextInt(5) == 0) {
                    travel.replay(playing);
                }
                if (travelled) {
                    heapInPlay = Math.max(heapInPlay, heap());
                }
                if (switches % 500 == 0) {
                    System.out.println(witness.refreshes + " refreshes so far");
                }
                restarts += disturb(player) ? 1 : 0;
                assertEquals(List.of(), trouble);
                if (heapWhenWarm == 0 && witness.refreshes > REFRESHES / 5) {
                    heapWhenWarm = heapWithoutSnapshots(player, travel);
                }
            }
            heapAtTheEnd = heapWithoutSnapshots(player, travel);
        } finally {
            finished = true;
        }
        System.out.println(witness.refreshes + " refreshes (" + witness.promised + " promised clean, " + witness.torn
                + " others torn), " + switches + " switches, " + restarts + " resets and swaps, " + travel.moves
                + " moves in time (" + travel.loads + " states loaded), " + travel.replays + " recordings replayed, "
                + Runtime.getRuntime().availableProcessors() + " cores, heap " + (heapWhenWarm >> 20) + " MB then "
                + (heapAtTheEnd >> 20) + " MB, and up to " + (heapInPlay >> 20) + " MB with snapshots");
        System.out.println(edits.kept + " edits that kept the state, " + edits.replayed + " replayed, "
                + questions.asked + " questions (" + questions.brokenOff + " more broken off), " + parties.held
                + " parties with " + parties.joined + " guests (" + parties.stayed + " stayed to the end)");
        assertTrue(edits.kept > 0 && edits.replayed > 0, "both kinds of edit were made");
        assertTrue(questions.withSightings > 0 && parties.stayed > 0, "questions found lines, and guests stayed");
        assertTrue(witness.torn > 0 && witness.promised > REFRESHES / 10, "both kinds of refresh were seen");
        assertTrue(travel.replays > 0 && witness.players.cardinality() == 4, "there were rewinds and four players");
        assertTrue(heapAtTheEnd < heapWhenWarm + HEAP_SLACK, "the heap grew");
        // The cartridge's own memory counts too, as does that of ended ones whose classes the JVM still holds.
        assertTrue(heapInPlay < heapWhenWarm + Timeline.SNAPSHOT_BYTES * 3 / 2, "snapshots went over their budget");
        assertEquals(
                List.of(),
                Thread.getAllStackTraces().keySet().stream()
                        .map(Thread::getName)
                        .filter(name -> name.startsWith("vblank"))
                        .toList());
    }

    /** A game that saves after a rewind or an edit rightly gets a word about its earlier save. */
    private void noticed(String notice) {
        if (!notice.contains("saved game")) {
            trouble.add(notice);
        }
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

    private long heapWithoutSnapshots(Player player, TimeTravel travel) {
        insert(player, roms.get(0));
        travel.forwards(0);
        return heap();
    }

    private boolean disturb(Player player) {
        int roll = random.nextInt(600);
        switch (roll) {
            case 0 -> player.reset();
            case 1, 2 -> insert(player, anyRom());
            case 3 -> {
                playing = anyRom();
                player.reload(playing, random.nextBoolean());
            }
            default -> player.pause(roll % 2 == 0);
        }
        return roll <= 3;
    }

    private Rom anyRom() {
        return random.nextInt(4) == 0 ? edits.newest : roms.get(random.nextInt(roms.size()));
    }

    private void insert(Player player, Rom rom) {
        playing = rom;
        player.insert(new Launch(
                rom, Optional.empty(), new Options(Map.of(), OptionalLong.of(random.nextLong()), Script.EMPTY)));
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
        final BitSet players = new BitSet();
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
        public void detach(Machine machine) {
            machine.detach(this);
        }

        @Override
        public void eventEntered(Stamped stamped) {
            players.set(stamped.event().player());
        }

        @Override
        @SuppressWarnings("NonAtomicVolatileUpdate") // One machine runs at a time.
        public void refreshBegan(long number) {
            refreshes++;
            refresh = (int) number;
            promisedClean.set(
                    refresh,
                    settings.keysInForce().contains("mode")
                            && switch (settings.mode()) {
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
