package vblank.cartridge.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Says why something is refused and what to use instead, from advice.txt. */
final class Advice {
    private Advice() {}

    /** The rest of a sentence whose subject is a class or member, given by its full name. */
    static Optional<String> about(String name) {
        List<String> beginnings = new ArrayList<>();
        for (String line : Resources.text("advice.txt").lines().toList()) {
            if (!line.startsWith("> ")) {
                beginnings.addAll(List.of(line.split(" ")));
            } else if (beginnings.stream().anyMatch(beginning -> matches(name, beginning))) {
                return Optional.of(line.substring(2));
            } else {
                beginnings.clear();
            }
        }
        return Optional.empty();
    }

    private static boolean matches(String name, String beginning) {
        if (beginning.startsWith(".")) {
            return name.startsWith(beginning, name.lastIndexOf('.'));
        }
        return !beginning.isEmpty() && name.startsWith(beginning);
    }
}
