package vblank.project.documents;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The edits to all files of a project. Each file undoes by itself, unless one edit changed it along with others. */
final class UndoHistory {
    private static final long MOST_BYTES = 64 << 20;

    /** Whole contents on both sides, so that undoing gives back the very bytes. */
    record Edit(String label, Map<Path, Contents> before, Map<Path, Contents> after) {
        boolean touches(Set<Path> files) {
            return !Collections.disjoint(after.keySet(), files);
        }

        /** Its other side is shared with a neighbouring edit, or is what the file holds now. */
        long size() {
            return before.values().stream().mapToLong(Contents::size).sum();
        }
    }

    // Oldest first, in both.
    private final List<Edit> done = new ArrayList<>();
    private final List<Edit> undone = new ArrayList<>();

    /** An edit that continues the one before, such as the next letter of a word, is undone along with it. */
    void add(Edit edit, boolean continues) {
        Set<Path> stale = new HashSet<>(edit.after.keySet());
        for (int i = undone.size() - 1; i >= 0; i--) {
            if (undone.get(i).touches(stale)) {
                stale.addAll(undone.remove(i).after.keySet());
            }
        }
        int last = done.size() - 1;
        if (continues
                && last >= 0
                && done.get(last).label.equals(edit.label)
                && done.get(last).after.equals(edit.before)) {
            done.set(last, new Edit(edit.label, done.get(last).before, edit.after));
        } else {
            done.add(edit);
        }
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
            if (from.get(later).touches(from.get(place).after.keySet())) {
                place = later;
            }
        }
        Edit edit = from.remove(place);
        to.add(edit);
        return Optional.of(edit);
    }
}
