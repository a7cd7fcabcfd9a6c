package vblank.machine.input;

import java.util.Optional;

/**
 * What a recording says of the run that it was made from. It says so in comments, which every release can read past.
 *
 * @param recorded whether the script begins as a recording does
 * @param rom the fingerprint of the ROM, which release 1.0 did not write
 * @param hash the hash of the run, which is a recording's last line
 */
public record Origin(boolean recorded, Optional<String> rom, Optional<String> hash) {
    public static final Origin NONE = new Origin(false, Optional.empty(), Optional.empty());

    /** Whether this is a recording that has lost its end. */
    public boolean isCut() {
        return recorded && hash.isEmpty();
    }

    /** Takes in a comment, given in lower case and without its {@code #}. */
    Origin with(String comment) {
        if (comment.equals("a vblank recording")) {
            return new Origin(true, rom, hash);
        } else if (recorded && comment.matches("rom [0-9a-f]{16}")) {
            return new Origin(true, Optional.of(comment.substring("rom ".length())), hash);
        } else if (recorded && comment.matches("hash [0-9a-f]{16}")) {
            return new Origin(true, rom, Optional.of(comment.substring("hash ".length())));
        }
        return this;
    }
}
