package vblank.games.skirmish;

import static vblank.games.skirmish.Space.PIXEL;

/** What a unit is. Troopers beat tanks, tanks beat buggies and buggies beat troopers; officers pass on orders. */
enum Kind {
    // cost, health, speed, range and radius in pixels, damage, updates to reload
    TROOPER(20, 40, 18, 24, 3, 3, 50),
    BUGGY(35, 70, 38, 22, 4, 2, 20),
    TANK(60, 150, 25, 27, 4, 13, 80),
    OFFICER(30, 45, 22, 32, 3, 1, 60),
    HQ(0, 1500, 0, 36, 10, 6, 40);

    final int cost;
    final int health;
    final int speed;
    final int range;
    final int radius;
    final int reload;
    private final int damage;

    Kind(int cost, int health, int speed, int range, int radius, int damage, int reload) {
        this.cost = cost;
        this.health = health;
        this.speed = speed;
        this.range = range * PIXEL;
        this.radius = radius * PIXEL;
        this.damage = damage;
        this.reload = reload;
    }

    boolean isVehicle() {
        return this == BUGGY || this == TANK;
    }

    boolean beats(Kind other) {
        return (this == TROOPER && other == TANK)
                || (this == TANK && other == BUGGY)
                || (this == BUGGY && other == TROOPER);
    }

    int damageTo(Kind victim) {
        return beats(victim) ? 2 * damage : damage;
    }
}
