package vblank.games.skirmish.rules;

import static vblank.games.skirmish.rules.Grid.PIXEL;

/** What a unit is. Troopers beat tanks, tanks beat buggies and buggies beat troopers; officers lead them. */
public enum UnitType {
    // cost, health, speed, range and radius in pixels, damage, updates to reload
    TROOPER(20, 40, 22, 24, 3, 3, 50),
    BUGGY(35, 70, 40, 22, 4, 2, 20),
    TANK(60, 150, 29, 27, 4, 13, 80),
    OFFICER(30, 90, 22, 32, 3, 1, 60),
    GENERAL(0, 220, 22, 32, 3, 1, 60),
    HQ(0, 1200, 0, 36, 10, 6, 40);

    public final int cost;
    public final int health;
    final int speed;
    final int range;
    public final int radius;
    final int reload;
    private final int damage;

    UnitType(int cost, int health, int speed, int range, int radius, int damage, int reload) {
        this.cost = cost;
        this.health = health;
        this.speed = speed;
        this.range = range * PIXEL;
        this.radius = radius * PIXEL;
        this.damage = damage;
        this.reload = reload;
    }

    public boolean isOfficer() {
        return this == OFFICER || this == GENERAL;
    }

    public boolean beats(UnitType other) {
        return (this == TROOPER && other == TANK)
                || (this == TANK && other == BUGGY)
                || (this == BUGGY && other == TROOPER);
    }

    int damageTo(UnitType victim) {
        return beats(victim) ? 2 * damage : damage;
    }
}
