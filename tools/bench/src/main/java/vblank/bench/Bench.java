package vblank.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import vblank.bench.draw.Drawing;
import vblank.bench.window.Launching;
import vblank.bench.window.Playing;
import vblank.bench.window.Responding;

/** Measures the parts of the table that are named, or all of them. It runs in the root of a built checkout. */
public final class Bench {
    /** Where pictures, logs and the table go. */
    public static final Path OUTPUT = Path.of("tools", "bench", "target", "results");

    private interface Part {
        void measure(Table table) throws Exception;
    }

    private Bench() {}

    public static void main(String[] args) throws IOException {
        Map<String, Part> parts = new LinkedHashMap<>();
        parts.put("draw", Drawing::measure);
        parts.put("meter", Metered::measure);
        parts.put("run", Running::measure);
        parts.put("rewind", Rewinding::measure);
        parts.put("why", Asking::measure);
        parts.put("edit", LiveEditing::measure);
        parts.put("art", ArtEditing::measure);
        parts.put("web", WebPages::measure);
        parts.put("net", Together::measure);
        parts.put("pages", Commits::measure);
        parts.put("ring", Queues::measure);
        parts.put("launch", Launching::measure);
        parts.put("play", Playing::measure);
        parts.put("key", Responding::measure);
        parts.put("memory", Footprint::measure);
        parts.put("grade", Marking::measure);
        parts.put("scale", Scaling::measure);

        String asked = String.join(",", args).strip().toLowerCase(Locale.ROOT);
        List<String> names =
                asked.isEmpty() || asked.equals("all") ? List.copyOf(parts.keySet()) : List.of(asked.split("[,\\s]+"));
        for (String name : names) {
            if (!parts.containsKey(name)) {
                System.err.println("There are no rows '" + name + "'; use " + String.join(", ", parts.keySet()) + ".");
                System.exit(2);
            }
        }

        Files.createDirectories(OUTPUT);
        Table table = new Table();
        int status = 0;
        for (Map.Entry<String, Part> part : parts.entrySet()) {
            if (names.contains(part.getKey())) {
                try {
                    part.getValue().measure(table);
                } catch (Exception e) {
                    table.skipped(part.getKey(), "**it failed** with " + e);
                    status = 1;
                }
            }
        }
        Files.writeString(OUTPUT.resolve("table.md"), table.toString());
        System.exit(status);
    }
}
