package vblank.cli;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import vblank.host.driving.Run;
import vblank.host.files.AtomicFile;
import vblank.machine.judges.Counts;
import vblank.machine.model.Beam;
import vblank.machine.model.Fault;
import vblank.machine.model.Settings;

/** How a run without a window ended. */
record Outcome(Counts counts, String hash, Optional<Fault> fault) {
    static Outcome of(Run run) {
        return new Outcome(run.machine().counts(), run.hash(), run.machine().fault());
    }

    /** The busy time of the heaviest pass of the loop, in per cent of a refresh. */
    long peakLoad() {
        return Math.round(100.0 * counts.longestFrameDots() / Beam.DOTS_PER_REFRESH);
    }

    String summary() {
        return counts.refreshes() + " refreshes, " + counts.frames() + " frames, " + counts.updates() + " updates, "
                + counts.torn() + " torn, " + counts.dropped() + " dropped, hash " + hash;
    }

    /** Writes the report. Its keys are a promise: add to them, but never rename or remove one. */
    void write(Path file, String cartridge, long seed, Settings settings) throws IOException {
        Map<String, Object> report = new LinkedHashMap<>();
        report.put("cartridge", cartridge);
        report.put("seed", seed);
        Map<String, String> start = new LinkedHashMap<>();
        Settings.KEYS.forEach(key -> start.put(key, settings.get(key)));
        report.put("settings", start);
        report.put("refreshes", counts.refreshes());
        report.put("frames", counts.frames());
        report.put("updates", counts.updates());
        report.put("torn", counts.torn());
        report.put("dropped", counts.dropped());
        report.put("skippedUpdates", counts.skippedUpdates());
        report.put("loadPercent", Math.round(100.0 * counts.busyDots() / Math.max(1, counts.dots())));
        report.put("peakLoadPercent", peakLoad());
        report.put("hash", hash);
        fault.ifPresent(crash -> report.put("fault", crash.describe()));
        String json = JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT).asString(report);
        AtomicFile.write(file, (json.replace("\r\n", "\n") + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
