package vblank.games.skeletonpatrol.view;

import java.util.function.DoubleSupplier;
import vblank.api.Screen;
import vblank.kit.Entity;
import vblank.kit.Motion;

/** Something thrown, that slows down and is gone. Its place is a function of its age, so it is right for any step. */
final class Particle extends Entity {
    /** Where it starts, how fast, how many pixels high it hops, and for how many seconds it lives. */
    record Flight(double x, double y, double speedX, double speedY, double hop, double life) {}

    /** How it is drawn. */
    interface Look {
        void draw(Screen screen, int x, int y, double age);
    }

    private final Flight flight;
    private final Look look;
    private final DoubleSupplier blend;
    private double lastAge;
    private double age;

    Particle(Flight flight, Look look, DoubleSupplier blend) {
        this.flight = flight;
        this.look = look;
        this.blend = blend;
    }

    @Override
    public void update(double elapsed) {
        lastAge = age;
        age += elapsed;
        if (age >= flight.life()) remove();
    }

    @Override
    public void draw(Screen screen) {
        double now = Motion.blend(lastAge, age, blend.getAsDouble());
        double part = now / flight.life();
        double travel = now * (1 - part / 2);
        double x = flight.x() + flight.speedX() * travel;
        double y = flight.y() + flight.speedY() * travel - 4 * flight.hop() * part * (1 - part);
        look.draw(screen, (int) x, (int) y, now);
    }
}
