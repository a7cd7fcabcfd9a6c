package vblank.host.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import vblank.host.analysis.FrameLog.Row;
import vblank.machine.judges.Counts;
import vblank.machine.model.Beam;

class FrameLogTest {
    @Test
    void aFrameInBudgetFillsOneRefreshAndNothingIsMarked() {
        try (Watched watched = new Watched("mode flip load 9792", Watched::flat).run(10)) {
            // 1,000 for the pass, the load, 8 for the call and 19,200 bytes, at ten cycles to the dot.
            assertEquals(List.of(new Row(5, 3000, Beam.DOTS_PER_REFRESH, false, 0, false)), watched.frames.rows(5, 6));
        }
    }

    @Test
    void aLateFrameUnderVsyncLastsTwoRefreshesAndEveryOtherIsRepeated() {
        try (Watched watched = new Watched("mode flip load 339792", Watched::flat).run(20)) {
            for (Row row : watched.frames.rows(4, 16)) {
                assertEquals(new Row(row.refresh(), 36_000, 60_000, false, 0, row.refresh() % 2 == 1), row);
            }
            assertEquals(12, watched.frames.rows(4, 16).size());
        }
    }

    @Test
    void theMarksAddUpToTheMachinesOwnCounts() {
        for (String settings : List.of("mode triple", "mode flip vsync off")) {
            try (Watched watched = new Watched(settings, Watched::flat).run(30)) {
                Counts counts = watched.machine.counts();
                List<Row> rows = watched.frames.rows(0, 30);
                assertTrue(counts.dropped() > 0);
                assertEquals(
                        counts.dropped(), rows.stream().mapToLong(Row::dropped).sum());
                assertEquals(counts.torn(), rows.stream().filter(Row::torn).count());
            }
        }
    }
}
