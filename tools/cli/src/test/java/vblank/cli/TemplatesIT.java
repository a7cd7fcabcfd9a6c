package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.source.Cartridges;
import vblank.harness.TestConsole;
import vblank.project.start.Template;

/** Everything on the New game page. */
@Tag("slow")
class TemplatesIT {
    @TempDir
    Path games;

    @Test
    void eachHasAPictureAndPlaysUnderTheNameThatWasTyped() throws Exception {
        for (Template template : Template.all()) {
            assertTrue(template.cover().image().isPresent(), template.name());
            Path folder = template.start(" Zo\u00eb's \\ game: 2 ", games);
            assertEquals(
                    "Zo\u00eb's \\ game: 2", Cartridges.load(folder).manifest().title());
            try (TestConsole console = TestConsole.load(folder.toString())) {
                assertEquals(0, console.run(30).report().torn(), template.name());
            }
        }
        assertTrue(Files.isDirectory(games.resolve("zoes-game-2-8")));
    }
}
