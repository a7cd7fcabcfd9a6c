package vblank.project.documents;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The middle of a file before and after an edit. The bytes that stayed the same at either end are only counted. */
record Patch(int head, int tail, Contents before, Contents after) {
    static Patch between(Contents before, Contents after) {
        if (before.bytes().isEmpty() || after.bytes().isEmpty()) {
            return new Patch(0, 0, before, after);
        }
        byte[] old = before.bytes().get();
        byte[] fresh = after.bytes().get();
        int head = Math.max(0, Arrays.mismatch(old, fresh));
        int tail = 0;
        while (head + tail < Math.min(old.length, fresh.length)
                && old[old.length - 1 - tail] == fresh[fresh.length - 1 - tail]) {
            tail++;
        }
        return new Patch(
                head,
                tail,
                new Contents(Arrays.copyOfRange(old, head, old.length - tail)),
                new Contents(Arrays.copyOfRange(fresh, head, fresh.length - tail)));
    }

    Contents undo(Contents now) {
        return with(before, now);
    }

    Contents redo(Contents now) {
        return with(after, now);
    }

    int size() {
        return before.size() + after.size();
    }

    private Contents with(Contents middle, Contents now) {
        if (head + tail == 0) {
            return middle;
        }
        byte[] whole = now.bytes().orElseThrow();
        return new Contents(ByteBuffer.allocate(head + middle.size() + tail)
                .put(whole, 0, head)
                .put(middle.bytes().orElseThrow())
                .put(whole, whole.length - tail, tail)
                .array());
    }
}
