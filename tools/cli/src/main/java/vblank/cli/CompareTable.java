package vblank.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import vblank.host.compare.Lane;
import vblank.host.compare.Lineup;
import vblank.host.compare.Reading;
import vblank.machine.judges.Counts;

/** The table that {@code compare} prints: a row for each machine. */
final class CompareTable {
    private static final List<String> HEADINGS =
            List.of("machine", "frames", "updates", "torn", "dropped", "busy", "frame lag", "input lag", "hash");

    private CompareTable() {}

    static List<String> of(Lineup lineup) {
        List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
        for (int i = 0; i < lineup.lanes().size(); i++) {
            rows.add(row(lineup.labels().get(i), lineup.lanes().get(i)));
        }
        return rows.stream().map(row -> line(row, rows)).toList();
    }

    private static List<String> row(String label, Lane lane) {
        Reading reading = lane.reading();
        Counts counts = reading.counts();
        return List.of(
                label,
                Long.toString(counts.frames()),
                Long.toString(counts.updates()),
                Long.toString(counts.torn()),
                Long.toString(counts.dropped()),
                Math.round(100.0 * counts.busyDots() / Math.max(1, counts.dots())) + "%",
                mean(reading.toScreen()),
                mean(reading.inputToScreen()),
                lane.run().hash());
    }

    private static String mean(Reading.Delays delays) {
        return delays.count() == 0
                ? "-"
                : String.format(Locale.ROOT, "%.1f ms", delays.meanMillis().orElseThrow());
    }

    /** Words stand on the left of their columns, and numbers on the right. */
    private static String line(List<String> row, List<List<String>> rows) {
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < row.size(); i++) {
            int column = i;
            int width = rows.stream()
                    .mapToInt(other -> other.get(column).length())
                    .max()
                    .orElse(0);
            String room = " ".repeat(width - row.get(i).length());
            cells.add(i == 0 || i == row.size() - 1 ? row.get(i) + room : room + row.get(i));
        }
        return String.join("  ", cells).stripTrailing();
    }
}
