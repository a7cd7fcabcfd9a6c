package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Entities that add and remove each other at random, against a model that copies its list before each step. */
class WorldModelTest {
    private static final int CAST = 24;

    private static class Player extends Entity {
        final int id;
        private final Consumer<Integer> turn;

        Player(int id, Consumer<Integer> turn) {
            this.id = id;
            this.turn = turn;
        }

        @Override
        public void update(double elapsed) {
            turn.accept(id);
        }
    }

    private static final class Odd extends Player {
        Odd(int id, Consumer<Integer> turn) {
            super(id, turn);
        }
    }

    private static final class Stage {
        final World world = new World();
        final List<Player> cast = new ArrayList<>();
        final List<Integer> present = new ArrayList<>();
        final Deque<Integer> stillToAct = new ArrayDeque<>();
        final Deque<List<Integer>> script;

        Stage(List<List<Integer>> script) {
            this.script = new ArrayDeque<>(script);
            for (int id = 0; id < CAST; id++) {
                cast.add(id % 2 == 0 ? new Player(id, this::turn) : new Odd(id, this::turn));
            }
        }

        void turn(Integer id) {
            assertEquals(stillToAct.poll(), id);
            playLine();
        }

        /** Each number in a line removes that player if it is present, and adds it if not. */
        void playLine() {
            for (Integer id : script.isEmpty() ? List.<Integer>of() : script.poll()) {
                if (present.remove(id)) {
                    stillToAct.remove(id);
                    assertTrue(world.remove(cast.get(id)));
                } else {
                    present.add(id);
                    world.add(cast.get(id));
                }
            }
            List<Player> odd =
                    present.stream().filter(id -> id % 2 == 1).map(cast::get).toList();
            assertEquals(odd, world.list(Odd.class));
            assertEquals(odd.size(), world.count(Odd.class));
            assertEquals(odd.stream().findFirst(), world.first(Odd.class));
            assertEquals(present.size(), world.size());
        }
    }

    @Provide
    Arbitrary<List<List<Integer>>> scripts() {
        return Arbitraries.integers()
                .between(0, CAST - 1)
                .list()
                .ofMaxSize(12)
                .list()
                .ofMaxSize(80);
    }

    @Property(seed = "4", tries = 300)
    void thosePresentAtTheStartOfAStepActOnceUnlessRemovedFirst(@ForAll("scripts") List<List<Integer>> script) {
        Stage stage = new Stage(script);
        while (!stage.script.isEmpty()) {
            stage.playLine();
            stage.stillToAct.addAll(stage.present);
            stage.world.update(1);
            assertEquals(List.of(), List.copyOf(stage.stillToAct));
        }
    }
}
