package vblank.cli;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import vblank.cartridge.profile.Profile;
import vblank.cartridge.rom.ProfiledRom;
import vblank.host.files.AtomicFile;

/** A profile as the command line gives it. */
final class ProfileReport {
    private static final int LINES_NAMED = 3;

    private ProfileReport() {}

    /** Writes the JSON of {@code --profile}. Its keys are a promise: add to them, but never rename or remove one. */
    static void write(Path file, ProfiledRom run) throws IOException {
        Map<String, Object> report = json(run.wholeRun());
        Profile frame = run.heaviestFrame();
        Map<String, Object> heaviest = new LinkedHashMap<>(Map.of("refresh", frame.refresh()));
        heaviest.putAll(json(frame));
        report.put("heaviestFrame", heaviest);
        String text = JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT).asString(report);
        AtomicFile.write(file, (text.replace("\r\n", "\n") + "\n").getBytes(StandardCharsets.UTF_8));
    }

    /** The dearest lines of a frame, a row each, to follow a warning. */
    static String dearestLines(Profile frame) {
        StringBuilder text =
                new StringBuilder("\n         The heaviest frame, in refresh " + frame.refresh() + ", spends:");
        frame.lines().stream()
                .limit(LINES_NAMED)
                .forEach(cost -> text.append(row(
                        frame,
                        cost.cycles(),
                        "at " + cost.source().place() + ", in " + cost.source().shortName())));
        return text + row(frame, frame.consoleCycles(), "in the console: input, copying and --load");
    }

    private static String row(Profile frame, long cycles, String where) {
        return String.format(Locale.ROOT, "\n         %3.0f%% %,11d cycles %s", frame.percent(cycles), cycles, where);
    }

    private static Map<String, Object> json(Profile profile) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("busyCycles", profile.busyCycles());
        json.put("consoleCycles", profile.consoleCycles());
        json.put("lines", profile.lines().stream().map(ProfileReport::json).toList());
        json.put("methods", profile.methods().stream().map(ProfileReport::json).toList());
        return json;
    }

    private static Map<String, Object> json(Profile.Cost cost) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("file", cost.source().file());
        json.put("line", cost.source().line());
        json.put("class", cost.source().className());
        json.put("method", cost.source().method());
        json.put("cycles", cost.cycles());
        return json;
    }
}
