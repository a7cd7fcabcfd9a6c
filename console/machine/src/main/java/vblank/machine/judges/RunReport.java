package vblank.machine.judges;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import vblank.machine.model.Beam;
import vblank.machine.model.Fault;
import vblank.machine.model.Settings;

/** What {@code vblank run --report} writes and a page's {@code vblank.run} gives. */
public final class RunReport {
    private RunReport() {}

    /** The keys are a promise: add to them, but never rename or remove one. */
    public static Map<String, Object> of(
            String cartridge, long seed, Settings settings, Counts counts, String hash, Optional<Fault> fault) {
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
        report.put("peakLoadPercent", peakLoad(counts));
        report.put("hash", hash);
        fault.ifPresent(crash -> report.put("fault", crash.describe()));
        return report;
    }

    /** The busy time of the heaviest pass of the loop, in per cent of a refresh. */
    public static long peakLoad(Counts counts) {
        return Math.round(100.0 * counts.longestFrameDots() / Beam.DOTS_PER_REFRESH);
    }
}
