package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventQueueTest {
    private interface News {}

    private record EnemyDied(String name) implements News {}

    private record DoorOpened() implements News {}

    private final EventQueue events = new EventQueue(4);
    private final List<Object> heard = new ArrayList<>();

    private List<Object> dispatch() {
        heard.clear();
        events.dispatch();
        return List.copyOf(heard);
    }

    private void hearEverything() {
        events.subscribe(Object.class, heard::add);
    }

    @Test
    void sendingReturnsAtOnceAndEveryListenerHearsLaterInOrder() {
        events.subscribe(String.class, text -> heard.add("score " + text));
        events.subscribe(String.class, text -> heard.add("sound " + text));
        events.send("a");
        events.send("b");
        assertEquals(List.of(), heard);
        assertEquals(List.of("score a", "sound a", "score b", "sound b"), dispatch());
        assertEquals(List.of(), dispatch());
    }

    @Test
    void aListenerGetsItsClassAndItsSubclassesOnly() {
        events.subscribe(News.class, heard::add);
        events.subscribe(EnemyDied.class, died -> heard.add(died.name()));
        for (Object event : List.of(new DoorOpened(), "noise", new EnemyDied("bat"))) events.send(event);
        assertEquals(List.of(new DoorOpened(), new EnemyDied("bat"), "bat"), dispatch());
    }

    @Test
    void anEventThatNobodyHearsIsDiscarded() {
        events.send("lost");
        dispatch();
        hearEverything();
        assertEquals(List.of(), dispatch());
        assertEquals("0 of 4 waiting, 1 listening\n0 heard, 1 unheard\n0 merged, 0 refused", events.status());
    }

    @Test
    void anEventSentByAListenerWaitsForTheNextDispatch() {
        hearEverything();
        events.subscribe(Integer.class, echo -> events.send(echo + 1));
        events.send(0);
        for (int echo = 0; echo < 10; echo++) assertEquals(List.of(echo), dispatch());
    }

    @Test
    void aFullQueueRefusesTheNewEventAndCountsIt() {
        hearEverything();
        for (int event = 0; event < 3; event++) assertTrue(events.send(event));
        assertTrue(events.sendAfter(1, 3));
        assertFalse(events.send("refused"));
        assertFalse(events.sendAfter(9, "refused"));
        assertFalse(events.sendMerged("refused"));
        assertEquals(3, events.refused());
        assertEquals(List.of(0, 1, 2), dispatch());
        assertEquals(List.of(3), dispatch());
    }

    @Test
    void theTutorialShowsItsLootHintForTheFirstDeathOnly() {
        Subscription tutorial = events.once(EnemyDied.class, died -> heard.add("hint"));
        events.subscribe(EnemyDied.class, died -> heard.add("points"));
        events.send(new DoorOpened());
        events.send(new EnemyDied("bat"));
        events.send(new EnemyDied("rat"));
        assertEquals(List.of("hint", "points", "points"), dispatch());
        assertFalse(tutorial.isActive());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 255, 256, 257, 512, 10_000})
    void aDelayedEventSitsOutExactlyThatManyDispatches(int delay) {
        hearEverything();
        events.sendAfter(delay, "order");
        for (int update = 0; update < delay; update++) assertEquals(List.of(), dispatch());
        events.send("later");
        assertEquals(List.of("order", "later"), dispatch());
    }

    @Test
    void equalEventsMergeWithinOneDispatchOnly() {
        hearEverything();
        for (int update = 0; update < 2; update++) {
            for (int blow = 0; blow < 10; blow++) assertTrue(events.sendMerged(new EnemyDied("bat")));
            // These two strings have the same hash code.
            events.sendMerged("Aa");
            events.sendMerged("BB");
            assertEquals(List.of(new EnemyDied("bat"), "Aa", "BB"), dispatch());
        }
    }

    @Test
    void hundredsOfDifferentEventsEachMergeWithTheirOwnTwin() {
        EventQueue large = new EventQueue(500);
        large.subscribe(Integer.class, heard::add);
        for (int send = 0; send < 1_000; send++) assertTrue(large.sendMerged(send % 500 * 4096));
        large.dispatch();
        assertEquals(IntStream.range(0, 500).mapToObj(event -> event * 4096).toList(), heard);
    }

    @Test
    void listenersMayComeAndGoInTheMiddleOfADispatch() {
        List<Subscription> doomed = new ArrayList<>();
        events.once(String.class, text -> {
            doomed.forEach(Subscription::cancel);
            hearEverything();
        });
        doomed.add(events.subscribe(String.class, text -> heard.add("cancelled")));
        events.send("a");
        events.send("b");
        assertEquals(List.of("b"), dispatch());
    }

    @Test
    void whatAListenerThrowsReachesTheCallerAndLaterEventsSurvive() {
        events.subscribe(Integer.class, divisor -> heard.add(6 / divisor));
        events.send(0);
        events.send(3);
        events.sendAfter(1, 2);
        assertThrows(ArithmeticException.class, events::dispatch);
        assertEquals(List.of(2, 3), dispatch());
    }

    @Test
    void aListenerMayClearTheQueueAndStartAfresh() {
        hearEverything();
        events.once(String.class, text -> {
            events.clear();
            events.send("new game");
        });
        events.send("game over");
        events.send("stale");
        events.sendAfter(1, "stale");
        events.sendAfter(2, "stale");
        assertEquals(List.of("game over"), dispatch());
        assertEquals(List.of("new game"), dispatch());
        assertEquals(List.of(), dispatch());
    }

    @Test
    void mistakesAreRefusedByName() {
        Stubs.assertRefused(IllegalArgumentException.class, "not -1", () -> events.sendAfter(-1, "a"));
        Stubs.assertRefused(IllegalArgumentException.class, "wrapper", () -> events.subscribe(int.class, heard::add));
        Stubs.assertRefused(NullPointerException.class, "event cannot be null", () -> events.send(null));
        events.subscribe(String.class, text -> events.dispatch());
        events.send("a");
        Stubs.assertRefused(IllegalStateException.class, "cannot call dispatch", events::dispatch);
    }
}
