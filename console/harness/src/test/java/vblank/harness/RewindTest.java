package vblank.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Button;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Memory;
import vblank.api.Screen;

class RewindTest {
    private static final class Walker implements Cartridge {
        private final List<Integer> trail = new ArrayList<>();
        private int x;

        @Override
        public void update(Console console) {
            x += console.input().held(Button.RIGHT) ? 1 : 0;
            trail.add(x);
        }

        @Override
        public void draw(Screen screen) {
            screen.clear(x);
        }
    }

    @Test
    void anInstanceGoesBackAndForgetsLiveInputWhileItsScriptPlaysAgain() {
        Walker walker = new Walker();
        int[] updates = {0};
        try (TestConsole console = TestConsole.of(walker).script("20 press right\n25 release right")) {
            console.afterEachUpdate(() -> updates[0]++).run(10);
            List<Integer> trail = List.copyOf(walker.trail);
            String hash = console.report().hash();
            console.press(Button.RIGHT).set("mode", "copy").run(30);
            int heard = updates[0];
            console.rewind(30);
            assertEquals(
                    List.of(trail, hash, heard),
                    List.of(walker.trail, console.report().hash(), updates[0]));
            assertEquals(List.of(5, 2), List.of(console.run(30).pixel(0, 0), console.peek(Memory.MODE)));
            assertThrows(IllegalArgumentException.class, () -> console.rewind(41));
        }
    }

    private static final class Score {
        static final List<Integer> HISTORY = new ArrayList<>();
        static int points;
    }

    private static final class Scorer implements Cartridge {
        @Override
        public void update(Console console) {
            Score.HISTORY.add(++Score.points);
        }

        @Override
        public void draw(Screen screen) {}
    }

    @Test
    void theStaticFieldsOfAnInstancesHelpersGoBack() {
        try (TestConsole console = TestConsole.of(new Scorer())) {
            console.run(30).rewind(27);
            assertEquals(List.of(3, List.of(1, 2, 3)), List.of(Score.points, Score.HISTORY));
        }
    }

    private static final class Late implements Cartridge {
        static Console booted;

        private static final class Dice {
            static final int THROW = booted.random().nextInt(6);
        }

        @Override
        public void boot(Console console) {
            remember(console);
        }

        private static void remember(Console console) {
            booted = console;
        }

        @Override
        public void update(Console console) {}

        @Override
        public void draw(Screen screen) {
            screen.clear(Dice.THROW);
        }
    }

    @Test
    void anInstanceWhoseHelperIsSetUpFromTheRunPlaysButIsNotRewound() {
        try (TestConsole console = TestConsole.of(new Late()).run(5)) {
            String why = assertThrows(IllegalStateException.class, () -> console.rewind(1))
                    .getMessage();
            assertTrue(why.contains("Late$Dice"), why);
        }
    }

    @Test
    void aLoadedCartridgeGoesBackByItsSnapshots(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("Clock.java"), """
        import vblank.api.*;
        class Clock implements Cartridge {
            int n;
            public void update(Console c) { n++; }
            public void draw(Screen s) { s.clear(n); }
        }
        """);
        try (TestConsole console = TestConsole.load(file.toString()).run(200)) {
            Cartridge first = console.cartridge();
            assertEquals(100, console.rewind(100).pixel(0, 0));
            assertTrue(first.equals(console.cartridge()), "a replay from power-on would have made another");
        }
    }

    @Test
    void aLoadedCartridgeGetsOutOfAFaultAndUnprints(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("Trap.java"), """
        import vblank.api.*;
        class Trap implements Cartridge {
            static int updates;
            public void update(Console c) {
                System.out.print(++updates % 10);
                if (c.input().pressed(Button.A)) throw new IllegalStateException();
            }
            public void draw(Screen s) {}
        }
        """);
        try (TestConsole console = TestConsole.load(file.toString())) {
            String before = console.run(4).printed();
            assertThrows(
                    AssertionError.class, () -> console.run(3).tap(Button.A).run(5));
            int since = (int) console.report().refreshes() - 4;
            assertEquals(before, console.rewind(since).printed());
            assertEquals("123456789", console.run(5).printed());
        }
    }
}
