package vblank.project.documents;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The middle of a file before and after an edit. The bytes that stayed the same at either end are only counted. */
record Patch(int head, int tail, FileBytes before, FileBytes after) {
    static Patch between(FileBytes before, FileBytes after) {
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
                new FileBytes(Arrays.copyOfRange(old, head, old.length - tail)),
                new FileBytes(Arrays.copyOfRange(fresh, head, fresh.length - tail)));
    }

    FileBytes undo(FileBytes now) {
        return with(before, now);
    }

    FileBytes redo(FileBytes now) {
        return with(after, now);
    }

    int size() {
        return before.size() + after.size();
    }

    private FileBytes with(FileBytes middle, FileBytes now) {
        if (head + tail == 0) {
            return middle;
        }
        byte[] whole = now.bytes().orElseThrow();
        return new FileBytes(ByteBuffer.allocate(head + middle.size() + tail)
                .put(whole, 0, head)
                .put(middle.bytes().orElseThrow())
                .put(whole, whole.length - tail, tail)
                .array());
    }
}
