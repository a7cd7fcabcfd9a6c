package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PageManagerTest {
    private final PageManager<int[]> pages = new PageManager<>(3, () -> new int[1]);

    private int commit(int value) {
        try (WriteContext<int[]> step = pages.write()) {
            step.next()[0] = value;
            step.commit();
            return step.index();
        }
    }

    private int newestValue() {
        try (ReadContext<int[]> view = pages.read()) {
            return view.page()[0];
        }
    }

    @Test
    void readersShareTheNewestPageAndItNeverChangesUnderThem() {
        int index = commit(7);
        try (ReadContext<int[]> first = pages.read();
                ReadContext<int[]> second = pages.read()) {
            for (int value = 100; value < 200; value++) assertNotEquals(index, commit(value));
            assertSame(first.page(), second.page());
            assertEquals(index, first.index());
            assertEquals(7, first.page()[0]);
            assertEquals(1, first.version());
            assertEquals(100, first.age());
        }
        assertEquals(199, newestValue());
    }

    @Test
    void theWriterTakesTheOldestPageWithItsStaleValues() {
        assertEquals(List.of(1, 2, 0), List.of(commit(10), commit(20), commit(30)));
        try (WriteContext<int[]> step = pages.write()) {
            assertEquals(30, step.current()[0]);
            assertEquals(10, step.next()[0]);
        }
    }

    @Test
    void aCommitShowsOnlyWhenItsContextCloses() {
        try (WriteContext<int[]> step = pages.write()) {
            step.commit();
            step.next()[0] = 5;
            assertEquals(0, newestValue());
        }
        assertEquals(5, newestValue());
    }

    @Test
    void anExceptionBeforeTheCommitPublishesNothing() {
        commit(1);
        Runnable failingStep = () -> {
            try (WriteContext<int[]> step = pages.write()) {
                step.next()[0] = 99;
                throw new ArithmeticException("halfway");
            }
        };
        Stubs.assertRefused(ArithmeticException.class, "halfway", failingStep);
        assertEquals(1, newestValue());
        commit(2);
        assertEquals(2, pages.commits());
    }

    @Test
    void aSecondWriterIsRefusedAndToldWhatIsHeld() {
        try (WriteContext<int[]> step = pages.write()) {
            assertTrue(pages.tryWrite().isEmpty());
            Stubs.assertRefused(IllegalStateException.class, "already open", pages::write);
            Stubs.assertRefused(IllegalStateException.class, "page 1: age 2, being written", pages::write);
            assertTrue(pages.writeLocked(step.index()));
        }
    }

    @Test
    void withEveryPageHeldTheWriterIsRefusedUntilAReaderLeaves() {
        ReadContext<int[]> oldest = pages.read();
        commit(1);
        try (ReadContext<int[]> older = pages.read()) {
            commit(2);
            assertTrue(pages.tryWrite().isEmpty());
            Stubs.assertRefused(IllegalStateException.class, "No page is free", pages::write);
            assertEquals(
                    "page 0: age 2, 1 reading\npage 1: age 1, 1 reading\npage 2: newest, unlocked", pages.status());
            oldest.close();
            assertEquals(0, commit(3));
            assertEquals(1, older.page()[0]);
        }
    }

    @Test
    void aClosedReadContextRefusesUseAndCannotUnlockALaterOne() {
        ReadContext<int[]> closed = pages.read();
        closed.close();
        try (ReadContext<int[]> later = pages.read()) {
            for (Runnable use : List.<Runnable>of(closed::page, closed::index, closed::version, closed::age)) {
                Stubs.assertRefused(IllegalStateException.class, "closed", use);
            }
            closed.close();
            assertEquals(1, pages.readLocks(later.index()));
        }
    }

    @Test
    void aClosedWriteContextRefusesUseAndCannotEndALaterOne() {
        WriteContext<int[]> closed = pages.write();
        closed.commit();
        closed.close();
        try (WriteContext<int[]> later = pages.write()) {
            for (Runnable use : List.<Runnable>of(closed::current, closed::next, closed::index, closed::commit)) {
                Stubs.assertRefused(IllegalStateException.class, "closed", use);
            }
            closed.close();
            assertTrue(pages.writeLocked(later.index()));
            assertEquals(1, pages.commits());
        }
    }

    @Test
    void pagesThatCouldNotWorkAreRefused() {
        int[] shared = new int[1];
        Stubs.assertRefused(IllegalArgumentException.class, "2 to 64, not 1", () -> new PageManager<>(1, Object::new));
        Stubs.assertRefused(IllegalArgumentException.class, "not 65", () -> new PageManager<>(65, Object::new));
        Stubs.assertRefused(IllegalArgumentException.class, "same object", () -> new PageManager<>(2, () -> shared));
        Stubs.assertRefused(NullPointerException.class, "gave null", () -> new PageManager<>(2, () -> null));
        Stubs.assertRefused(IllegalArgumentException.class, "0 to 2, not 3", () -> pages.age(3));
    }

    @Test
    void theLargestManagerUsesEveryPage() {
        PageManager<Object> many = new PageManager<>(PageManager.MAX_PAGES, Object::new);
        for (int commit = 1; commit <= 200; commit++) {
            try (WriteContext<Object> step = many.write()) {
                step.commit();
            }
            try (ReadContext<Object> view = many.read()) {
                assertEquals(commit % PageManager.MAX_PAGES, view.index());
            }
        }
    }

    private static final class Ship {
        double position;
        double velocity;
        double power = 10;
    }

    private static final List<String> ORDERS = List.of("pvd", "pdv", "vpd", "vdp", "dpv", "dvp");

    /** Position follows velocity, velocity follows power, and power drains. */
    private static void fly(String order, Ship from, Ship to) {
        for (int part = 0; part < order.length(); part++) {
            switch (order.charAt(part)) {
                case 'p' -> to.position = from.position + from.velocity;
                case 'v' -> to.velocity = from.power / 2;
                default -> to.power = Math.max(0, from.power - 1);
            }
        }
    }

    @Test
    void aShipsRangeDependsOnUpdateOrderInPlaceButNotWhenPaged() {
        Set<Double> inPlace = new HashSet<>();
        Set<Double> paged = new HashSet<>();
        for (String order : ORDERS) {
            Ship ship = new Ship();
            PageManager<Ship> ships = new PageManager<>(2, Ship::new);
            for (int update = 0; update < 20; update++) {
                fly(order, ship, ship);
                try (WriteContext<Ship> step = ships.write()) {
                    fly(order, step.current(), step.next());
                    step.commit();
                }
            }
            inPlace.add(ship.position);
            try (ReadContext<Ship> view = ships.read()) {
                paged.add(view.page().position);
            }
        }
        assertEquals(Set.of(22.5, 27.5), inPlace);
        assertEquals(Set.of(27.5), paged);
    }
}
