package vblank.cli;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import vblank.host.files.AtomicFile;
import vblank.host.timeline.Run;
import vblank.machine.judges.Counts;
import vblank.machine.judges.RunReport;
import vblank.machine.model.Fault;
import vblank.machine.model.Settings;

/** How a run without a window ended. */
record Outcome(Counts counts, String hash, Optional<Fault> fault) {
    static Outcome of(Run run) {
        return new Outcome(run.machine().counts(), run.hash(), run.machine().fault());
    }

    /** The busy time of the heaviest pass of the loop, in per cent of a refresh. */
    long peakLoad() {
        return RunReport.peakLoad(counts);
    }

    String summary() {
        return counts.refreshes() + " refreshes, " + counts.frames() + " frames, " + counts.updates() + " updates, "
                + counts.torn() + " torn, " + counts.dropped() + " dropped, hash " + hash;
    }

    void write(Path file, String cartridge, long seed, Settings settings, Map<String, ?> more) throws IOException {
        Map<String, Object> report = RunReport.of(cartridge, seed, settings, counts, hash, fault);
        report.putAll(more);
        String json = JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT).asString(report);
        AtomicFile.write(file, (json.replace("\r\n", "\n") + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
