package vblank.project.documents;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The edits to all files of a project. Each file undoes by itself, unless one edit changed it along with others. */
final class UndoHistory {
    private static final long MOST_BYTES = 64 << 20;

    /** What one step does to each of its files. */
    record Edit(String label, Map<Path, Patch> patches) {
        boolean touches(Set<Path> files) {
            return !Collections.disjoint(patches.keySet(), files);
        }

        long size() {
            return patches.values().stream().mapToLong(Patch::size).sum();
        }
    }

    // Oldest first, in both.
    private final List<Edit> done = new ArrayList<>();
    private final List<Edit> undone = new ArrayList<>();

    /** An edit that continues the one before, such as the next letter of a word, is undone along with it. */
    void add(String label, Map<Path, FileBytes> before, Map<Path, FileBytes> after, boolean continues) {
        Set<Path> stale = new HashSet<>(after.keySet());
        for (int i = undone.size() - 1; i >= 0; i--) {
            if (undone.get(i).touches(stale)) {
                stale.addAll(undone.remove(i).patches.keySet());
            }
        }
        Map<Path, FileBytes> start = new HashMap<>(before);
        int last = done.size() - 1;
        if (continues
                && last >= 0
                && done.get(last).label.equals(label)
                && done.get(last).patches.keySet().equals(after.keySet())) {
            done.remove(last)
                    .patches
                    .forEach((file, patch) -> start.computeIfPresent(file, (same, now) -> patch.undo(now)));
        }
        Map<Path, Patch> patches = new HashMap<>();
        start.forEach((file, old) -> patches.put(file, Patch.between(old, after.getOrDefault(file, old))));
        done.add(new Edit(label, patches));
        long size = done.stream().mapToLong(Edit::size).sum();
        while (size > MOST_BYTES && done.size() > 1) {
            size -= done.remove(0).size();
        }
    }

    Optional<Edit> undo(Set<Path> files) {
        return move(done, undone, files);
    }

    Optional<Edit> redo(Set<Path> files) {
        return move(undone, done, files);
    }

    /** Moves the newest edit to these files. If a newer one shares another file with it, that has to go first. */
    private static Optional<Edit> move(List<Edit> from, List<Edit> to, Set<Path> files) {
        int place = from.size() - 1;
        while (place >= 0 && !from.get(place).touches(files)) {
            place--;
        }
        if (place < 0) {
            return Optional.empty();
        }
        for (int later = place + 1; later < from.size(); later++) {
            if (from.get(later).touches(from.get(place).patches.keySet())) {
                place = later;
            }
        }
        Edit edit = from.remove(place);
        to.add(edit);
        return Optional.of(edit);
    }
}
