import vblank.api.*;
import vblank.kit.*;

/** The source of sample.rom, whose assets are the platformer's. It shows its cycle count, so every cost is in the hash. */
public class Sample implements OwnLoop {
    private final FollowCamera camera = new FollowCamera().lag(0.1);
    private Console console;
    private Level level;
    private TileCollider walls;
    private Animation hero;
    private Canvas canvas;
    private Voice hum;
    private int[] dusk;
    private Rect box = new Rect(20, 20, 8, 8);
    private String name = "";
    private boolean naming;
    private int turn;

    @Override
    public void boot(Console booted) {
        console = booted;
        level = console.assets().level("meadow");
        walls = new TileCollider(level.layer("ground"), tile -> tile != TileMap.EMPTY);
        hero = Animation.loop(console.assets().frames("hero", "run"));
        canvas = console.canvas(24, 24);
        dusk = console.palette().shades(0x000040, 0.5);
        console.audio().music(console.assets().music("theme"));
        hum = console.audio().start(Sound.saw(100));
        System.out.println("best " + console.memory().peekInt(Memory.SAVE));
    }

    @Override
    public void pass(Hardware hardware) {
        hardware.input();
        hardware.update(1.0 / 60);
        hardware.draw(1);
        hardware.waitForVblank();
        hardware.copy(1, 0);
    }

    @Override
    public void update(Console unused) {
        box = walls.move(box, console.input().held(Button.RIGHT) ? 1 : 0, 2).box();
        camera.follow(box.x(), box.y(), console.elapsed());
        turn += console.input(2).repeated(Button.LEFT) ? 7 : 1;
        hum.pitch(100 + turn % 50);
        naming |= console.input().pressed(Button.START);
        name += naming ? console.input().typed() : "";
        if (console.input(2).pressed(Button.A)) {
            console.memory().pokeInt(Memory.SAVE, console.memory().peekInt(Memory.SAVE) + 1);
        }
    }

    @Override
    public void draw(Screen screen) {
        Sprite sprite = hero.at(turn / 60.0);
        screen.clear(level.background());
        screen.level(level, -camera.x(), -camera.y());
        screen.spriteRotated(sprite, 30, 60, turn / 20.0, 1.5);
        screen.spriteStretched(sprite, 50, 50, 30, 11);
        screen.texturedLine(sprite, 0, 90, 159, 95, turn, 3, 0.4, 0.1);
        screen.texturedLine(level.layer("ground"), 0, 97, 159, 97, 0, 130, 1, 0);
        screen.texturedTriangle(sprite, 90, 40, 0, 0, 120, 45, 16, 0, 100, 70, 0, 16);
        canvas.remap(Palette.RED, console.palette().named(Palette.YELLOW));
        canvas.fillEllipse(turn % 9, 2, 15, 9, Palette.RED);
        screen.canvas(canvas, 125, 40);
        screen.dither(0.5);
        screen.fillPolygon(new int[] {5, 40, 30, 10}, new int[] {70, 75, 88, 85}, screen.pixelAt(30, 60));
        screen.resetEffects();
        screen.shade(100, 70, 50, 20, dusk);
        screen.wrappedText("Cafe\u0301\t" + console.cycles() + " " + name, 2, 2, 70, Palette.WHITE);
        screen.font(console.assets().font("font"));
        screen.text("BEST " + console.memory().peekInt(Memory.SAVE), 90, 2, Palette.WHITE);
        screen.fade(0, Math.max(0, 1 - turn / 30.0));
    }
}
