package vblank.net.protocol;

import java.util.List;
import java.util.Optional;

/**
 * Who is in a game, as one console sees it.
 *
 * @param summary a line such as "Player 1: you; Player 2: 34 ms"
 * @param trouble what is wrong at the moment, if anything is
 * @param guests known to the host only
 */
public record Party(String summary, Optional<String> trouble, List<Guest> guests) {
    /** @param pad 0 for one who watches */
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

        /** @param asPlanned false if this guest was turned away, or has lost the host */
        default void ended(String sentence, boolean asPlanned) {}
    }
}
