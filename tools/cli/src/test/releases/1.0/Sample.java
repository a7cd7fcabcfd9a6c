import java.util.HashSet;
import java.util.Set;
import vblank.api.*;
import vblank.kit.*;

/** The source of sample.rom. Its picture depends on its assets, the seed, the input, the save and the cycle count. */
public class Sample implements Cartridge {
    record Spark(int x, int y) {}

    private final Set<Spark> sparks = new HashSet<>();
    private final PageManager<int[]> place = new PageManager<>(3, () -> new int[] {80});
    private Console console;

    @Override
    public void boot(Console booted) {
        console = booted;
        console.audio().music(Tune.loop(console.assets().text("theme")));
        System.out.println("best " + console.memory().peekInt(Memory.SAVE));
    }

    @Override
    public void update(Console unused) {
        try (WriteContext<int[]> write = place.write()) {
            write.next()[0] = write.current()[0] + (console.input().held(Button.RIGHT) ? 1 : 0);
            write.commit();
        }
        if (console.input().pressed(Button.A)) {
            sparks.add(new Spark(console.input().mouseX(), console.random().nextInt(Screen.HEIGHT)));
            console.memory().pokeInt(Memory.SAVE, console.memory().peekInt(Memory.SAVE) + 1);
            console.audio().play(console.assets().sound("ping"));
        }
    }

    @Override
    public void draw(Screen screen) {
        screen.clear(1);
        sparks.forEach(spark -> screen.fillCircle(spark.x(), spark.y(), 9, 2));
        screen.fillTriangle(0, 119, 40, (int) (60 + 30 * Math.sin(console.cycles() / 1e6)), 80, 119, 2);
        screen.text(String.format("Best %d é", console.memory().peekInt(Memory.SAVE)), 2, 2, 3);
        try (ReadContext<int[]> read = place.read()) {
            screen.sprite(console.assets().sprite("ship"), read.page()[0], 50, true, false, 1, 2);
        }
    }
}
