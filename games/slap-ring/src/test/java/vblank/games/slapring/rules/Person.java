package vblank.games.slapring.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Plays as a person does: sees only the slaps in the air, a quarter of a second late, and is not always on the beat. */
public final class Person {
    private static final int REACTION_TICKS = 15;

    /** The standard deviation of a press from the beat, in ticks: 42 ms. */
    private static final double SHAKE = 2.5;

    private final Performance show;
    private final Performer performer;
    private final Random random;
    private int aim;

    public Person(Performance show, int player, long seed) {
        this.show = show;
        this.performer = show.performers.get(player);
        this.random = new Random(seed);
    }

    /** The move to make in this tick, if any. */
    public Optional<Move> move() {
        if (show.ticksIntoBeat() == 0) {
            int intended = show.beatTicks() - Performance.LATE + (int) Math.round(SHAKE * random.nextGaussian());
            aim = Math.max(REACTION_TICKS, intended);
        }
        if (aim == 0 || show.ticksIntoBeat() != aim || performer.threat().isEmpty()) return Optional.empty();
        return Optional.of(Understudy.choose(performer.crowd, performer.threat()));
    }

    /** Plays a performance to its end, with a person on every pad. */
    static Performance playOut(Performance show, long seed) {
        List<Person> people = new ArrayList<>();
        for (int player = 0; player < show.performers.size(); player++) {
            people.add(new Person(show, player, new Random(seed).nextLong() * (2 * player + 1)));
        }
        while (show.ending() == Performance.Ending.NOT_YET) {
            for (Person person : people) person.move().ifPresent(person.performer::press);
            show.tick();
        }
        return show;
    }
}
