package vblank.machine;

import java.util.List;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Memory;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.api.TileMap;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;

/** A run that both the real machine and the reference can play. Its passes repeat for as long as it lasts. */
record RandomProgram(Settings settings, List<Stamped> script, List<Pass> passes, int refreshes) {
    private static final Sprite SPRITE = Sprite.art("12.45.789ab\n.c.d.e.f.1.\n33333333333");
    private static final TileMap MAP = TileMap.art(List.of(SPRITE.scaled(2)), "#.###\n##.##\n".repeat(3), "#");

    /** What a program needs besides the screen. */
    interface Bus {
        int peek(int address);

        void poke(int address, int value);

        void burn(long cycles);

        void waitForLine(int line);
    }

    /** The kinds before {@link #CLEAR} need no screen, so an update may use them. */
    enum Kind {
        POKE,
        POKE_A_ROW,
        COPY_FROM_DISPLAY,
        PALETTE,
        BURN,
        WAIT,
        CLEAR,
        PIXEL,
        LINE,
        RECT,
        FILL_RECT,
        CIRCLE,
        FILL_CIRCLE,
        TRIANGLE,
        SPRITE,
        BIG_SPRITE,
        MAP,
        TEXT,
        ROTATED,
        STRETCHED,
        FLOOR,
        TEXTURED_TRIANGLE,
        ELLIPSE,
        POLYGON,
        SHADE,
        EFFECTS,
        CLIP
    }

    /** One call. Its colour moves on with each frame unless it is steady, so some frames repeat and some never do. */
    record Step(Kind kind, int x, int y, int size, int colour, boolean steady) {
        int colour(int frame) {
            return steady ? colour : (colour + frame) % 8;
        }
    }

    record Pass(List<Step> update, List<Step> draw) {}

    void update(int number, Bus bus) {
        passes.get(number % passes.size()).update.forEach(step -> play(step, step.colour(number), bus));
    }

    void draw(int frame, Bus bus, Screen screen) {
        for (Step step : passes.get(frame % passes.size()).draw) {
            int x = step.x;
            int y = step.y;
            int size = step.size;
            int colour = step.colour(frame);
            switch (step.kind) {
                case CLEAR -> screen.clear(colour);
                case PIXEL -> screen.pixel(x, y, colour);
                case LINE -> screen.line(x, y, size, 119 - y, colour);
                case RECT -> screen.rect(x, y, size, size / 2, colour);
                case FILL_RECT -> screen.fillRect(x - size / 2, y - size / 2, size, size, colour);
                case CIRCLE -> screen.circle(x, y, size / 2, colour);
                case FILL_CIRCLE -> screen.fillCircle(x, y, size / 2, colour);
                case TRIANGLE -> screen.fillTriangle(x, y, size, 0, y, size, colour);
                case SPRITE -> screen.sprite(SPRITE, x - colour, y);
                case BIG_SPRITE -> screen.sprite(SPRITE, x - 20, y - 20, true, false, colour, 1 + size / 16);
                case MAP -> screen.map(MAP, x - 60 + colour, y - 20);
                case TEXT -> screen.centredText("Watch the beam\ncross this text", x, y, colour, 1 + size / 100);
                case ROTATED -> screen.spriteRotated(SPRITE, x, y, colour + 0.1, 1 + size / 17.0);
                case STRETCHED -> screen.spriteStretched(SPRITE, x - 20, y - colour, size, size / 2);
                case FLOOR -> screen.texturedLine(SPRITE, x, y, size, 119 - y, colour, 0, 0.375, 0.125);
                case TEXTURED_TRIANGLE ->
                    screen.texturedTriangle(SPRITE, x, y, colour, 0, size, 0, 11, 0, y, size, 0, 9);
                case ELLIPSE -> screen.fillEllipse(x - 30, y - 30, size, 61, colour);
                case POLYGON -> screen.fillPolygon(new int[] {x, size, y, 0}, new int[] {y, 0, size, 60}, colour);
                case SHADE -> screen.shade(x - 30, y - 30, size, size, new int[] {3, 0, colour, 1, 2});
                case EFFECTS -> {
                    screen.dither(size / 100.0);
                    screen.remap(colour, x % 8 - 1);
                }
                case CLIP -> screen.clip(x / 2, y / 2, size, size);
                default -> play(step, colour, bus);
            }
        }
    }

    private static void play(Step step, int colour, Bus bus) {
        int address = step.y * Screen.WIDTH + step.x;
        switch (step.kind) {
            case POKE -> bus.poke(address, colour);
            case POKE_A_ROW -> {
                for (int x = step.x; x >= 0; x--) {
                    bus.poke(step.y * Screen.WIDTH + x, colour);
                }
            }
            case COPY_FROM_DISPLAY -> bus.poke(step.size, bus.peek(Memory.DISPLAYED_PAGE + address));
            case PALETTE -> bus.poke(Memory.PALETTE + step.x % 24, step.size + 31 * colour);
            case BURN -> bus.burn((long) step.size * step.x);
            case WAIT -> bus.waitForLine(step.steady ? step.size % 150 : step.size % 2 * 120);
            default -> throw new IllegalArgumentException(step + " needs a screen");
        }
    }

    /** The same program for the real machine. It notes the seconds that each update stands for. */
    Cartridge cartridge(List<Double> elapsed) {
        return new Player(elapsed);
    }

    private final class Player implements Cartridge, Bus {
        private final List<Double> elapsed;
        private Console console;
        private int frame;

        Player(List<Double> elapsed) {
            this.elapsed = elapsed;
        }

        @Override
        public void boot(Console booted) {
            console = booted;
        }

        @Override
        public void update(Console ignored) {
            elapsed.add(console.elapsed());
            RandomProgram.this.update(elapsed.size(), this);
        }

        @Override
        public void draw(Screen screen) {
            RandomProgram.this.draw(++frame, this, screen);
        }

        @Override
        public int peek(int address) {
            return console.memory().peek(address);
        }

        @Override
        public void poke(int address, int value) {
            console.memory().poke(address, value);
        }

        @Override
        public void burn(long cycles) {
            console.burn(cycles);
        }

        @Override
        public void waitForLine(int line) {
            console.waitForLine(line);
        }
    }
}
