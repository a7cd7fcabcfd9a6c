import java.util.*;
import vblank.api.*;

/** The soak rewrites the two constants. No edition changes the picture, so each must leave the hash alone. */
public class Edited implements Cartridge {
    static final int EDITION = 100000;
    static final int SEED = 100000;

    static class Spark {
        int x, y;
    }

    final List<Spark> sparks = new ArrayList<>();
    int mix = SEED;
    int x, y;
    int firstEdition, edition;

    public void update(Console console) {
        for (int player = 1; player <= Console.PLAYERS; player++) {
            for (Button button : Button.values()) mix = 31 * mix + (console.input(player).held(button) ? 1 : 0);
        }
        x = (x + (mix >>> 30)) % Screen.WIDTH;
        y = (y + 1) % Screen.HEIGHT;
        if (sparks.size() < 9) sparks.add(new Spark());
        sparks.forEach(spark -> spark.x += console.random().nextInt(9));
        sparks.removeIf(spark -> ++spark.y + spark.x > 150);
    }

    public void draw(Screen screen) {
        edition = EDITION;
        if (firstEdition == 0) firstEdition = edition;
        screen.clear(mix >>> 28);
        screen.fillRect(x, y, 20, 20, Palette.WHITE);
        for (Spark spark : sparks) screen.pixel(spark.x, spark.y, Palette.RED);
    }
}
