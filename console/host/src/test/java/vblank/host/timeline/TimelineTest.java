package vblank.host.timeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.save.SaveStates;
import vblank.machine.Setup;
import vblank.machine.model.Beam;
import vblank.machine.model.Control;
import vblank.machine.model.Event;
import vblank.machine.model.Fault;
import vblank.machine.model.Mode;
import vblank.machine.model.Probe;
import vblank.machine.model.Stamped;
import vblank.machine.sound.AudioSink;
import vblank.machine.threads.ThreadedMachine.Video;

/** However a run is moved through time, it ends as a straight run of its final input, and has told of each refresh once. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF)
class TimelineTest {
    private static final long REFRESH = Beam.DOTS_PER_REFRESH;
    private static final Path FOLDER = Path.of("target", "timeline");

    /** Prints and saves the number of each update, and shows all the input so far. In its second form it prints that too. */
    private static final Rom COUNTING = game("");

    private static final Rom TELLING = game("+ \" \" + mix");

    private final List<String> printed = new ArrayList<>();
    private final List<Integer> saved = new ArrayList<>();
    private final List<Long> heard = Collections.synchronizedList(new ArrayList<>());
    private final List<Fault> faults = new ArrayList<>();
    private final List<Stamped> input = new ArrayList<>();
    private Timeline timeline;

    /** Where a seek that has been left half way was going, or -1. */
    private long going;

    private static Rom game(String more) {
        try {
            return Cartridges.load(
                    Files.writeString(Files.createDirectories(FOLDER).resolve("Mix.java"), """
                    import vblank.api.*;
                    class Mix implements Cartridge {
                        static int mix;
                        int n;
                        public void update(Console c) {
                            for (int p = 1; p <= 2; p++) for (Button b : Button.values()) mix = mix * 3 + (c.input(p).held(b) ? 1 : 0);
                            if (c.input(3).held(Button.A) && !c.input(3).held(Button.B)) mix /= 0;
                            System.out.print("" + ++n MORE);
                            c.memory().pokeInt(Memory.SAVE, n);
                        }
                        public void draw(Screen s) { s.clear(mix >> 8); s.pixel(0, 0, mix); }
                    }
                    """.replace("MORE", more)));
        } catch (IOException | LoadException e) {
            throw new AssertionError(e);
        }
    }

    private final Timeline.Listener listener = new Timeline.Listener() {
        @Override
        public void saved(byte[] before, byte[] after) {
            if (!Arrays.equals(before, after)) {
                saved.add(ByteBuffer.wrap(after).order(ByteOrder.LITTLE_ENDIAN).getInt());
            }
        }

        @Override
        public void crashed(Fault fault) {
            faults.add(fault);
        }
    };

    private Timeline timeline(Setup setup, List<Stamped> live) {
        PrintStream out = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8) {
            @Override
            public void print(String text) {
                printed.add(text);
            }
        };
        AudioSink ear = new AudioSink() {
            @Override
            public void accept(long refresh, short[] samples) {
                heard.add(refresh);
            }

            @Override
            public boolean needsEveryRefresh() {
                return true;
            }
        };
        return new Timeline(setup.out(out), live, Video.INLINE, List.of(ear), listener);
    }

    private void begin(Rom rom) {
        Stream.of(printed, saved, heard, faults, input).forEach(List::clear);
        going = -1;
        timeline = timeline(new Setup(rom), List.of());
    }

    @Property(seed = "1", tries = 12)
    void anyMovesInAnyOrder(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        begin(COUNTING);
        play(random);
        for (int move = 0; move < 25; move++) {
            switch (random.nextInt(7)) {
                case 0, 1 -> play(random);
                case 2, 3 -> startFor(random.nextLong(1, Beam.refresh(timeline.end()) + 1) * REFRESH, random);
                case 4 -> reload(random);
                case 5 -> saveAndLoadAState(random);
                default -> {
                    arrive();
                    late(List.of(new Stamped(random.nextLong(Beam.refresh(timeline.end())), button(random))));
                }
            }
        }
        play(random);
        endsAsAStraightRun(COUNTING);
    }

    @Property(seed = "2", tries = 8)
    void nothingIsPrintedOrSavedFromAGuess(@ForAll long seed) {
        Random random = new Random(seed);
        begin(TELLING);
        timeline.confirm(0);
        for (long confirmed = 0; confirmed < 90; confirmed++) {
            timeline.advance(Math.max(timeline.dot(), Math.min(90, confirmed + random.nextInt(9)) * REFRESH));
            if (random.nextBoolean()) {
                late(List.of(new Stamped(confirmed, button(random))));
            }
            timeline.confirm(confirmed + 1);
        }
        timeline.advance(90 * REFRESH);
        endsAsAStraightRun(TELLING);
    }

    @Test
    void aGuessThatIsWithdrawnLeavesNoMark() {
        begin(TELLING);
        timeline.confirm(10);
        late(List.of(new Stamped(5, new Event.Press(2, Control.B))));
        timeline.insert(List.of(new Stamped(12, new Event.Press(2, Control.A))));
        timeline.advance(30 * REFRESH);
        timeline.withdraw(10);
        timeline.confirm(30);
        assertEquals(
                timeline.run().hash(), "%016x".formatted(timeline.run().trail().hashAfter(29)));
        endsAsAStraightRun(TELLING);
    }

    @Test
    void aRollbackStartsNearTheLastConfirmedRefresh() {
        begin(COUNTING);
        List<Long> run = new ArrayList<>();
        timeline.machine().attach(new Probe() {
            @Override
            public void refreshBegan(long refresh) {
                run.add(refresh);
            }
        });
        for (long refresh = 1; refresh <= 175; refresh++) {
            timeline.confirm(Math.max(0, refresh - 8));
            timeline.advance(refresh * REFRESH);
        }
        run.clear();
        late(List.of(new Stamped(167, new Event.Press(2, Control.A))));
        timeline.close();
        assertTrue(run.get(0) > 167 - 12, "started from " + run.get(0));
    }

    @Test
    void aFaultInAGuessIsUndoneAndARealOneIsToldOnce() {
        begin(COUNTING);
        timeline.confirm(5);
        late(List.of(new Stamped(10, new Event.Press(3, Control.A))));
        timeline.advance(20 * REFRESH);
        late(List.of(new Stamped(8, new Event.Press(3, Control.B)), new Stamped(15, new Event.Release(3, Control.B))));
        timeline.confirm(15);
        assertEquals(List.of(), faults);
        timeline.confirm(20);
        timeline.seek(2 * REFRESH);
        timeline.advance(20 * REFRESH);
        timeline.close();
        assertEquals(List.of(15L), faults.stream().map(Fault::refresh).toList());
    }

    private static Event button(Random random) {
        Control control = Control.of(List.of(Button.values()).get(random.nextInt(Button.values().length)));
        int player = 1 + random.nextInt(2);
        return random.nextBoolean() ? new Event.Press(player, control) : new Event.Release(player, control);
    }

    private void late(List<Stamped> events) {
        input.addAll(events);
        timeline.insert(events);
    }

    /** Plays on from the present. What had been told of a future that is now forgotten is struck from the lists. */
    private void play(Random random) {
        arrive();
        forgetAfter(Beam.refresh(timeline.dot()));
        timeline.forgetFuture();
        for (int burst = random.nextInt(1, 5); burst > 0; burst--) {
            Mode mode = List.of(Mode.values()).get(random.nextInt(Mode.values().length));
            Event event = random.nextInt(3) == 0 ? new Event.Setting("mode", mode.toString()) : button(random);
            input.add(new Stamped(Beam.refresh(timeline.dot()), event));
            timeline.run().send(event);
            timeline.advance(timeline.dot() + random.nextInt(1, 40) * REFRESH);
        }
    }

    private void forgetAfter(long refresh) {
        if (refresh * REFRESH < timeline.end()) {
            int saves = ByteBuffer.wrap(timeline.saveRam())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .getInt();
            input.removeIf(event -> event.refresh() >= refresh);
            heard.removeIf(each -> each >= refresh);
            saved.removeIf(each -> each > saves);
            int bytes = 0;
            int lines = 0;
            while (bytes < timeline.printedBytes()) {
                bytes += printed.get(lines++).length();
            }
            printed.subList(lines, printed.size()).clear();
        }
    }

    /** Leaves the seek half way, for the next move to break into. */
    private void startFor(long dot, Random random) {
        timeline.beginSeek(dot);
        timeline.advance(random.nextLong(timeline.dot(), dot + 1));
        going = dot;
    }

    private void arrive() {
        if (going >= 0) {
            timeline.advance(going);
            timeline.endSeek();
            going = -1;
        }
    }

    private void reload(Random random) {
        long place = going >= 0 ? going : timeline.dot();
        timeline.close();
        timeline = timeline.rebuilt(COUNTING, listener);
        startFor(place, random);
    }

    private void saveAndLoadAState(Random random) throws IOException {
        arrive();
        SaveStates states = new SaveStates(FOLDER, "mix");
        states.write(1, timeline);
        timeline.close();
        forgetAfter(Beam.refresh(timeline.dot()));
        SaveStates.State state = states.read(1, COUNTING);
        timeline = timeline(
                new Setup(state.build()).script(state.recording()).script(List.of()),
                state.recording().events());
        startFor(state.dot(), random);
    }

    private void endsAsAStraightRun(Rom rom) {
        timeline.close();
        long end = timeline.dot();
        List<Object> travelled = outcome();
        List<Stamped> script = input.stream()
                .sorted(Comparator.comparingLong(Stamped::refresh))
                .toList();
        Stream.of(printed, saved, heard).forEach(List::clear);
        timeline = timeline(new Setup(rom).script(script), List.of());
        timeline.advance(end);
        timeline.close();
        assertEquals(outcome(), travelled);
        assertEquals(LongStream.range(0, end / REFRESH).boxed().toList(), heard);
    }

    private List<Object> outcome() {
        return List.of(timeline.run().recording(), List.copyOf(printed), List.copyOf(saved), List.copyOf(heard));
    }
}
