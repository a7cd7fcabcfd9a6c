import java.util.ArrayDeque;
import java.util.ArrayList;
import vblank.api.Button;
import vblank.api.Canvas;
import vblank.api.Cartridge;
import vblank.api.Console;
import java.util.Deque;
import java.util.EnumMap;
import vblank.kit.EventQueue;
import java.util.HashMap;
import vblank.api.Input;
import java.util.List;
import java.util.Map;
import vblank.api.Memory;
import java.util.Random;
import vblank.api.Screen;
import vblank.api.Sound;
import vblank.api.Sprite;
import vblank.api.TileMap;
import vblank.api.Tune;
import vblank.api.Voice;
import java.util.*;
import java.util.function.*;
import vblank.api.*;
import vblank.kit.*;

/** All that a snapshot could miss. Each button first uses some class, and every cycle shows in the picture. */
public class Awkward implements Cartridge {
    enum Suit {
        CLUBS, HEARTS { @Override int worth() { return 7; } };

        int dealt;

        int worth() { return 1; }
    }

    interface Table {
        int[] SQUARES = squares();
        List<String> LOG = new ArrayList<>();

        static int[] squares() {
            int[] squares = new int[50];
            for (int i = 0; i < squares.length; i++) squares[i] = i * i + order++;
            return squares;
        }

        default int look(int i) { return SQUARES[i % 50]++; }
    }

    static class Shape {
        static final Shape UNIT = new Ring();
        static int first = order++;
    }

    static class Ring extends Shape implements Table {
        static int second = order++;
    }

    static class Tally {
        static long count;
    }

    static class Broken {
        static int value = 1 / (order - order);
    }

    record Cell(int x, int y) {}

    static int order;

    final List<Object> things = new ArrayList<>();
    final Map<Cell, Integer> cells = new HashMap<>();
    final Deque<IntSupplier> later = new ArrayDeque<>();
    final Random own = new Random(3);
    final StringBuilder typed = new StringBuilder();
    final EventQueue events = new EventQueue(8);
    final TileMap map = TileMap.art(List.of(Sprite.art("12\n34")), "#.#\n.#.", "#");
    Console console;
    Canvas trail;
    Voice hum;
    long mix;

    @Override
    public void boot(Console booted) {
        console = booted;
        trail = console.canvas(40, 40);
        events.subscribe(Cell.class, cell -> cells.merge(cell, 1, Integer::sum));
        for (int i = 0; i < 9; i++) things.add(i % 2 == 0 ? new Object() : new int[1]);
        console.audio().music(Tune.loop("triangle: C3 E3 G3 E3"));
    }

    @Override
    public void update(Console c) {
        Input in = c.input();
        if (in.pressed(Button.A)) {
            EnumMap<Suit, Integer> hand = new EnumMap<>(Suit.class);
            hand.put(Suit.valueOf("HEARTS"), Suit.HEARTS.dealt++);
            mix += hand.get(Suit.HEARTS) + Suit.HEARTS.worth();
            c.audio().play(Sound.noise(200 + mix % 100).length(0.7));
        }
        if (in.pressed(Button.B)) mix += new Ring().look(order) + 3 * Shape.first + 5 * Ring.second;
        if (in.pressed(Button.UP)) mix += Table.LOG.add("up") ? Table.LOG.size() : 0;
        if (in.pressed(Button.DOWN)) mix += things.get(own.nextInt(9)).hashCode() + ++Tally.count;
        if (in.pressed(Button.LEFT)) {
            int[] captured = {c.random().nextInt(9)};
            later.add(() -> captured[0]++);
            events.send(new Cell(captured[0], later.size()));
            map.set(captured[0] % 3, 0, 0);
        }
        if (in.pressed(Button.RIGHT)) {
            try {
                mix += Broken.value;
            } catch (Error e) {
                mix += e.getClass().getName().length();
            }
        }
        if (in.pressed(Button.START)) hum = c.audio().start(Sound.saw(90));
        if (in.pressed(Button.SELECT)) System.out.println("select " + mix);
        if (hum != null) hum.pitch(90 + in.mouseX());
        events.dispatch();
        for (IntSupplier next : later) mix += next.getAsInt();
        trail.pixel(in.mouseX() / 4, in.mouseY() / 3, (int) mix & 15);
        c.memory().pokeInt(Memory.SAVE, (int) mix);
        c.memory().poke(Memory.PALETTE + (int) (mix & 31), (int) mix);
    }

    @Override
    public void draw(Screen screen) {
        screen.clear(1);
        screen.canvas(trail, 0, 0);
        screen.map(map, 50, 0);
        screen.text(mix + " " + cells + "\n" + console.cycles() + " " + Math.random(), 0, 60, 7);
        console.burn(40_000);
    }
}
