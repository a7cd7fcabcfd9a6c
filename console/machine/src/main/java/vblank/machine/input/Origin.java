package vblank.machine.input;

import java.util.Optional;

/**
 * What a recording says of the run that it was made from. It says so in comments, which every release can read past.
 *
 * @param recorded whether the script begins as a recording does
 * @param endsInHash whether it was written with a hash as its last line
 * @param rom the fingerprint of the ROM, which release 1.0 did not write
 * @param hash the hash of the run
 */
public record Origin(boolean recorded, boolean endsInHash, Optional<String> rom, Optional<String> hash) {
    public static final Origin NONE = new Origin(false, false, Optional.empty(), Optional.empty());

    /** Whether this is a recording that has lost its end. */
    public boolean isCut() {
        return endsInHash && hash.isEmpty();
    }

    /** Takes in a comment, given in lower case and without its {@code #}. */
    Origin with(String comment) {
        if (comment.equals("a vblank recording")) {
            return new Origin(true, endsInHash, rom, hash);
        } else if (comment.equals("its last line is the hash of the run")) {
            return expectingHash();
        } else if (recorded && comment.matches("rom [0-9a-f]{16}")) {
            return new Origin(true, endsInHash, Optional.of(comment.substring("rom ".length())), hash);
        } else if (recorded && comment.matches("hash [0-9a-f]{16}")) {
            return new Origin(true, endsInHash, rom, Optional.of(comment.substring("hash ".length())));
        }
        return this;
    }

    Origin expectingHash() {
        return new Origin(recorded, recorded, rom, hash);
    }
}
