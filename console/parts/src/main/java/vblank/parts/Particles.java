package vblank.parts;

import java.util.ArrayDeque;
import java.util.Random;
import vblank.api.Console;
import vblank.api.Screen;

/**
 * Sparks, dust and rising numbers. They have dice of their own, so adding some never changes what a game's rules get
 * from {@code console.random()}.
 *
 * <pre>{@code
 * Particles particles = new Particles(console);
 *
 * particles.burst(x, y, 12, Palette.WHITE, Palette.YELLOW, Palette.RED);
 * particles.text("+50", x, y, Palette.YELLOW);
 *
 * particles.update(console.elapsed());                // in update
 * particles.draw(screen);                             // in draw, before the camera is put back
 * }</pre>
 */
public final class Particles {
    /** With this many, each new one takes the place of the oldest. */
    public static final int MOST = 256;

    /** How a particle is drawn. */
    public interface Look {
        /** Draws it at a place. Its age runs from 0 to just under 1. */
        void draw(Screen screen, int x, int y, double age);
    }

    /** Its place is worked out from the time, so there is nothing to update. */
    private record Particle(double x, double y, double speedX, double speedY, double born, double life, Look look) {}

    private final ArrayDeque<Particle> particles = new ArrayDeque<>();
    private final Random random = new Random(1);
    private final Style style;
    private double time;
    private double lastStep;

    /** Makes an empty set of particles. */
    public Particles(Console console) {
        style = Style.of(console);
    }

    /** Throws specks in all directions. Each goes through the colours as it ages. */
    public void burst(double x, double y, int count, int colour, int... laterColours) {
        scatter(x, y, count, 0.45, (screen, atX, atY, age) -> {
            int stage = (int) (age * (laterColours.length + 1));
            int size = age < 0.5 ? 2 : 1;
            screen.fillRect(atX, atY, size, size, stage == 0 ? colour : laterColours[stage - 1]);
        });
    }

    /** Lets some words float up. */
    public void text(String words, double x, double y, int colour) {
        add(x, y, 0, -24, 0.8, (screen, atX, atY, age) -> style.outlinedText(screen, words, atX, atY, colour));
    }

    /** Throws particles of your own in all directions, to last up to this many seconds. */
    public void scatter(double x, double y, int count, double seconds, Look look) {
        for (int each = 0; each < count; each++) {
            double angle = 2 * Math.PI * random.nextDouble();
            double speed = 20 + 45 * random.nextDouble();
            add(x, y, speed * Math.cos(angle), speed * Math.sin(angle), seconds * (1 - random.nextDouble() / 3), look);
        }
    }

    /** Adds one particle. It starts at a speed in pixels a second, and slows to a stop as its time runs out. */
    public void add(double x, double y, double speedX, double speedY, double seconds, Look look) {
        if (particles.size() == MOST) particles.removeFirst();
        particles.add(new Particle(x, y, speedX, speedY, time, seconds, look));
    }

    /** Lets this many seconds pass. */
    public void update(double elapsed) {
        time += elapsed;
        lastStep = elapsed;
        particles.removeIf(particle -> time - particle.born() >= particle.life());
    }

    /** Draws them all. */
    public void draw(Screen screen) {
        draw(screen, 1);
    }

    /** Draws them between the last two updates, for a game that uses {@code console.blend()}. */
    public void draw(Screen screen, double blend) {
        for (Particle particle : particles) {
            double seconds = Math.max(0, time - lastStep * (1 - blend) - particle.born());
            double age = seconds / particle.life();
            double travel = seconds * (1 - age / 2);
            int x = (int) (particle.x() + particle.speedX() * travel);
            particle.look().draw(screen, x, (int) (particle.y() + particle.speedY() * travel), age);
        }
    }

    /** How many there are. */
    public int size() {
        return particles.size();
    }

    /** Removes them all, as for a new level. */
    public void clear() {
        particles.clear();
    }
}
