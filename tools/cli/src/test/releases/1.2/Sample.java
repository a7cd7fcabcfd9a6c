import java.util.ArrayList;
import java.util.List;
import vblank.api.*;
import vblank.kit.*;
import vblank.parts.*;

/**
 * The source of sample.rom, which was built on Java 25 with the templates' assets. It shows its cycle count, so every cost
 * is in the hash.
 */
public class Sample implements Cartridge {
    sealed interface Mark {}

    record Click(int x, int y) implements Mark {}

    record Word(String text) implements Mark {}

    private final List<Mark> marks = new ArrayList<>(List.of(new Word("")));
    private final FollowCamera camera = new FollowCamera().lag(0.1);
    private Console console;
    private Level level;
    private TileCollider walls;
    private Animation hero;
    private SaveData save;
    private Particles sparks;
    private Rect box = new Rect(20, 20, 8, 8);
    private int turn;

    @Override
    public void boot(Console booted) {
        console = booted;
        level = console.assets().level("meadow");
        walls = new TileCollider(level.layer("ground"), tile -> tile != TileMap.EMPTY);
        hero = Animation.loop(console.assets().frames("hero", "run"));
        save = new SaveData(console);
        sparks = new Particles(console);
        console.audio().music(console.assets().music("theme"));
        System.out.println("best " + save.getInt("best", 0));
    }

    @Override
    public void update(Console unused) {
        turn++;
        box = walls.move(box, console.input().held(Button.RIGHT) ? 1 : 0, 2).box();
        camera.follow(box, console.elapsed());
        if (console.input().pressed(Button.A)) {
            save.put("best", save.getInt("best", 0) + 1);
            console.audio().play(console.assets().sound("ouch"));
            sparks.burst(80, 60, 20, Palette.YELLOW, Palette.RED);
        }
        Input guest = console.input(2);
        if (guest.pressed(MouseButton.LEFT)) marks.addLast(new Click(guest.mouseX(), guest.mouseY()));
        if (!guest.typed().isEmpty()) marks.addLast(new Word(guest.typed()));
        sparks.update(console.elapsed());
    }

    @Override
    public void draw(Screen screen) {
        screen.clear(level.background());
        screen.level(level, -camera.x(), -camera.y());
        screen.sprite(hero.at(turn / 60.0), (int) box.x() - camera.x(), (int) box.y() - camera.y());
        sparks.draw(screen);
        for (Mark mark : marks.reversed()) {
            switch (mark) {
                case Click(int x, int y) -> screen.fillCircle(x, y, 3, Palette.RED);
                case Word(String text) -> screen.text(text, 2, 12, Palette.WHITE);
            }
        }
        screen.text(Button.A.icon() + " " + save.getInt("best", 0) + " " + console.cycles(), 2, 2, Palette.WHITE);
    }
}
