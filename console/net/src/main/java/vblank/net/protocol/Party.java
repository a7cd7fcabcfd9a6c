package vblank.net.protocol;

import java.util.List;
import java.util.Optional;
import vblank.host.timeline.Timeline;

/**
 * Who is in a game, as one console sees it.
 *
 * @param summary a line such as "Player 1: you; Player 2: 34 ms"
 * @param trouble what is wrong at the moment, if anything is
 * @param guests known to the host only
 */
public record Party(String summary, Optional<String> trouble, List<Guest> guests) {
    /** One who only watches has pad 0. */
    public record Guest(String ticket, int pad, boolean inBrowser, String address, int roundTrip) {
        public String name() {
            return pad == 0 ? "A spectator" : "Player " + pad;
        }
    }

    /** Hears how a shared game goes, on the thread that drives it. */
    public interface Listener {
        default void changed(Party party) {}

        /** A sentence for the user, such as that somebody has joined. */
        default void news(String sentence) {}

        /** Two consoles' hashes differ. It comes once for a run, with this console's recording so far. */
        default void differed(String sentence, String recording) {}

        /**
         * The game is over for this console.
         *
         * @param asPlanned false if this guest was turned away, or has lost the host
         * @param timeline the run, standing where the game ended
         */
        default void ended(String sentence, boolean asPlanned, Timeline timeline) {}

        /** Tells this listener, and then another. */
        default Listener and(Listener other) {
            List<Listener> both = List.of(this, other);
            return new Listener() {
                @Override
                public void changed(Party party) {
                    both.forEach(each -> each.changed(party));
                }

                @Override
                public void news(String sentence) {
                    both.forEach(each -> each.news(sentence));
                }

                @Override
                public void differed(String sentence, String recording) {
                    both.forEach(each -> each.differed(sentence, recording));
                }

                @Override
                public void ended(String sentence, boolean asPlanned, Timeline timeline) {
                    both.forEach(each -> each.ended(sentence, asPlanned, timeline));
                }
            };
        }
    }
}
