package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.jr.ob.JSON;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Palette;

class WhyReportIT {
    @Test
    void runGivesThePixelInItsReport(@TempDir Path folder) throws Exception {
        Path report = folder.resolve("report.json");
        Ran ran = Ran.command("run", WhyIT.BUGS, "--refreshes", 100, "--why", "80, 60", "--report", report);
        assertEquals(0, ran.status(), ran.err());
        List<?> why = (List<?>) JSON.std.mapFrom(report.toFile()).get("why");
        Map<?, ?> last = (Map<?, ?>) why.get(2);
        assertEquals(
                List.of("Bugs.java", WhyIT.line("hides the key"), "panel", Palette.RED),
                Stream.of("file", "line", "method", "colour").map(last::get).toList());
        assertEquals("second 1", ran.out().strip());
        assertTrue(Ran.command("run", WhyIT.BUGS, "--why", "160,0").err().contains("from 0,0 to 159,119"));
    }
}
