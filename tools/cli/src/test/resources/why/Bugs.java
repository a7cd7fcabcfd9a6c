import java.util.*;
import vblank.api.*;
import vblank.kit.*;

/** Has three bugs: a hidden key, a score that drops, and a null that is used long after it was stored. */
public class Bugs implements Cartridge {
    static class Guard {
        final int number;
        String post = "gate";

        Guard(int number) {
            this.number = number;
        }
    }

    static class Coin extends Entity {
        int age;

        public void update(double elapsed) {
            age++; // ages
        }
    }

    static final Sprite KEY = Sprite.art("ffff\nffff\nffff\nffff");
    static int visits;
    final List<Guard> guards = new ArrayList<>();
    final World world = new World();
    final int[] keys = new int[3];
    int score = 5;
    int ticks;
    double x = 10;
    double y = 100;
    double fall;

    public void boot(Console console) {
        for (int i = 0; i < 4; i++) guards.add(new Guard(i)); // enlists
        world.add(new Coin());
        world.add(new Coin());
    }

    public void update(Console console) {
        ticks++;
        world.update(console.elapsed());
        if (ticks == 50) world.first(Coin.class).get().remove();
        if (ticks % 100 == 0) score += 10; // earns
        if (ticks == 70) relieve(guards.get(3));
        if (ticks == 200) guards.remove(0);
        if (ticks == 130) Arrays.fill(keys, 7); // fills
        if (ticks == 140) visits = 3; // visits
        if (ticks % 60 == 0) System.out.println("second " + ticks / 60);
        if (console.input().pressed(Button.A)) fall = -2.0; // jumps
        y = Math.min(100, y + (fall += 0.1));
        x += 0.25;
        if (ticks == 400) inspect();
    }

    void relieve(Guard guard) {
        guards.remove(0);
        guard.post = null; // stores the null
    }

    void inspect() {
        int letters = 0;
        for (Guard guard : guards) {
            letters += guard.post.length(); // faults
        }
    }

    public void draw(Screen screen) {
        screen.clear(Palette.NAVY); // clears
        screen.sprite(KEY, 78, 58); // draws the key
        screen.fillCircle((int) x, (int) y, 3, Palette.YELLOW);
        for (int row = 0; row < 3; row++) {
            int top = 10 * row;
            screen.text("score " + score, 2, top, Palette.WHITE); // writes
        }
        panel(screen);
    }

    void panel(Screen screen) {
        screen.fillRect(60, 50, 40, 20, Palette.RED); // hides the key
        if (ticks == 250) score /= 2; // halves
    }
}
