package vblank.games.skeletonpatrol.rules;

/** News from the dungeon, and where it happened. The sender does not know who listens, or whether anybody does. */
public sealed interface Event {
    double x();

    double y();

    record Swung(double x, double y) implements Event {}

    record Dashed(double x, double y) implements Event {}

    record HeroHurt(double x, double y) implements Event {}

    /** A hero is down, and her partner can still help her up. */
    record HeroDowned(double x, double y) implements Event {}

    /** A second hero has joined, or a fallen one is up again. */
    record HeroRose(double x, double y) implements Event {}

    /** The last hero standing has fallen. */
    record HeroDied(double x, double y) implements Event {}

    /** A blow landed, and the enemy is still standing. */
    record EnemyHurt(double x, double y) implements Event {}

    record EnemyDied(double x, double y, Enemy.Kind kind) implements Event {}

    /** A blow rang off a shield, a ward or the king's armour. */
    record Blocked(double x, double y, Enemy.Kind kind) implements Event {}

    record Noticed(double x, double y) implements Event {}

    /** A guard has begun a thrust or a slam. */
    record WoundUp(double x, double y, boolean slam) implements Event {}

    record Parried(double x, double y) implements Event {}

    record Slammed(double x, double y) implements Event {}

    /** One of the restless dead is down, for now. */
    record Collapsed(double x, double y) implements Event {}

    record Erupted(double x, double y) implements Event {}

    record KegBurst(double x, double y) implements Event {}

    /** The king has woken, or has begun to fight in a new way. */
    record KingChanged(double x, double y, King.Phase phase) implements Event {}

    record KingRoared(double x, double y) implements Event {}

    record KingCrashed(double x, double y) implements Event {}

    record BoltFired(double x, double y) implements Event {}

    record BoltParried(double x, double y) implements Event {}

    record BoltSpent(double x, double y) implements Event {}

    record PotSmashed(double x, double y) implements Event {}

    record ChestOpened(double x, double y) implements Event {}

    record LootTaken(double x, double y, Loot.Kind kind) implements Event {}

    /** The hero has come up to a door with no key. */
    record DoorRattled(double x, double y) implements Event {}

    record DoorOpened(double x, double y) implements Event {}

    record FloorCleared(double x, double y, double seconds, int hearts) implements Event {}
}
