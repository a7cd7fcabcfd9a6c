package vblank.host.timeline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class SnapshotsTest {
    @Test
    void anHourKeepsToTheBudgetAndIsDensestNearThePresent() throws Snapshot.Impossible {
        Snapshots snapshots = new Snapshots();
        byte[] changing = new byte[150_000];
        byte[] steady = new byte[5_000_000];
        for (int second = 0; second < 3600; second++) {
            changing[0] = (byte) second;
            snapshots.take(second, List.of(changing, second % 600 == 599 ? steady : ""), List.of());
            assertTrue(snapshots.bytes() <= Timeline.SNAPSHOT_BYTES);
        }
        assertTrue(snapshots.lastBefore(3590) >= 3586);
        assertTrue(snapshots.lastBefore(100) >= 40);
        snapshots.at(0).restore(List.of());
        assertEquals(0, changing[0]);
        snapshots.forgetFrom(0);
        assertEquals(0, snapshots.bytes());
    }

    @Test
    void tooMuchIsRefusedBeforeItIsCopied() {
        assertThrows(Snapshot.Impossible.class, () -> Snapshot.of(List.<Object>of(new long[2_000_000]), List.of()));
    }
}
