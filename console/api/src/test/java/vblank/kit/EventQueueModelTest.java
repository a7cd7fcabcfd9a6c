package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;

/** Plays random sequences against a model that is one list, searched from end to end. */
class EventQueueModelTest {
    enum Verb {
        SEND,
        SEND_AFTER,
        SEND_MERGED,
        DISPATCH,
        DISPATCH_MANY,
        CLEAR
    }

    record Move(Verb verb, int event, int delay) {}

    private record Letter(int event, long due, boolean mergeable) {}

    private static final class Pair {
        final EventQueue real;
        final List<Letter> waiting = new ArrayList<>();
        long dispatches;
        long refused;

        Pair(int capacity) {
            real = new EventQueue(capacity);
            real.subscribe(Integer.class, this::hear);
        }

        /** Some events are answered, so that sending during a dispatch is covered too. */
        void hear(int event) {
            Letter first = due().findFirst().orElseThrow();
            waiting.remove(first);
            assertEquals(first.event(), event);
            if (event < 3)
                play(new Move(
                        List.of(Verb.SEND, Verb.SEND_AFTER, Verb.SEND_MERGED).get(event), event + 3, 1));
        }

        Stream<Letter> due() {
            return waiting.stream().filter(letter -> letter.due() == dispatches);
        }

        void play(Move move) {
            int event = move.event();
            switch (move.verb()) {
                case SEND -> assertEquals(post(event, 0, false), real.send(event));
                case SEND_AFTER -> assertEquals(post(event, move.delay(), false), real.sendAfter(move.delay(), event));
                case SEND_MERGED -> assertEquals(post(event, 0, true), real.sendMerged(event));
                case DISPATCH -> dispatch(1);
                case DISPATCH_MANY -> dispatch(move.delay());
                case CLEAR -> {
                    waiting.clear();
                    real.clear();
                }
            }
            assertEquals(waiting.size(), real.size());
            assertEquals(refused, real.refused());
        }

        boolean post(int event, int delay, boolean mergeable) {
            Letter letter = new Letter(event, dispatches + 1 + delay, mergeable);
            if (mergeable && waiting.contains(letter)) return true;
            if (waiting.size() < real.capacity()) return waiting.add(letter);
            refused++;
            return false;
        }

        void dispatch(int times) {
            for (int time = 0; time < times; time++) {
                dispatches++;
                real.dispatch();
                assertEquals(0, due().count());
            }
        }
    }

    @Provide
    Arbitrary<List<Move>> moves() {
        Arbitrary<Verb> verbs = Arbitraries.frequency(Stream.of(Verb.values())
                .map(verb -> Tuple.of(verb == Verb.CLEAR ? 1 : 6, verb))
                .toList());
        return Combinators.combine(verbs, Arbitraries.of(0, 1, 2, 3, 4, 5, 6), Arbitraries.of(0, 1, 2, 3, 256, 257))
                .as(Move::new)
                .list()
                .ofMaxSize(100);
    }

    @Property(seed = "4", tries = 300)
    void anySequenceOfSendsAndDispatchesMatchesTheModel(
            @ForAll @IntRange(min = 1, max = 12) int capacity, @ForAll("moves") List<Move> moves) {
        Pair pair = new Pair(capacity);
        moves.forEach(pair::play);
        pair.dispatch(300);
        assertEquals(0, pair.real.size());
    }
}
