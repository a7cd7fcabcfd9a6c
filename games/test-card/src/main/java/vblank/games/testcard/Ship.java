package vblank.games.testcard;

/** A ship whose position follows its velocity, whose velocity follows its power, and whose power drains. */
final class Ship {
    /** The three parts of an update. Each reads one ship and writes another, which may be the same. */
    enum Part {
        POSITION,
        VELOCITY,
        DRAIN;

        void apply(Ship from, Ship to) {
            switch (this) {
                case POSITION -> to.position = from.position + from.velocity;
                case VELOCITY -> to.velocity = from.velocity + from.power;
                case DRAIN -> to.power = Math.max(0, from.power - 1);
            }
        }
    }

    int position;
    int velocity;
    int power = 8;
}
