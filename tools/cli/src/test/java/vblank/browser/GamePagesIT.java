package vblank.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.host.script.RandomInput;
import vblank.machine.model.Loop;
import vblank.machine.model.Mode;

/** Whole games in a browser, against {@code vblank run}. */
@Tag("browser")
@ExtendWith(EchoPages.Once.class)
class GamePagesIT {
    private static final Path CHECKOUT = Path.of(System.getProperty("vblank.checkout"));

    @TempDir
    static Path folder;

    private static UnpackedRelease release;

    @BeforeAll
    static void start() throws IOException {
        release = new UnpackedRelease(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"skeleton-patrol", "slap-ring", "skirmish"})
    void aWinningScriptGivesTheReportOfRunAsItIsAndWithSwitches(String game) throws IOException {
        Path page = release.file("pages/" + game + ".html");
        assertTrue(Files.size(page) < 1_000_000, Files.size(page) + " bytes");
        String script = Files.readString(CHECKOUT.resolve("games/" + game + "/src/test/resources/win.txt"));
        assertSameReport(game, page, script);
        assertSameReport(
                game, page, script.replaceFirst("(?m)^refreshes .*", "") + "\nrefreshes 3000\n" + switches(1500));
    }

    @Test
    void theTestCardGivesTheReportOfRun() throws IOException {
        assertSameReport("test-card", release.file("pages/test-card.html"), monkey() + switches(0));
    }

    @Test
    void thePlatformerRunsWithItsAssets() throws IOException {
        release.vblank("new", "jumper", "--from", "platformer").succeeded();
        release.vblank("build", "jumper", "--web").succeeded();
        assertSameReport("jumper", folder.resolve("jumper.html"), Files.readString(folder.resolve("jumper/win.txt")));
    }

    @Test
    void theEditorsFilesGiveTheSamePixels() throws IOException {
        Path assets = Files.createDirectories(folder.resolve("gallery/assets"));
        try (Stream<Path> samples =
                Files.list(CHECKOUT.resolve("console/cartridge/src/test/resources/vblank/cartridge/assets"))) {
            for (Path sample : samples.toList()) Files.copy(sample, assets.resolve(sample.getFileName()));
        }
        String town = Files.readString(assets.resolve("town.tmx"));
        Files.writeString(
                assets.resolve("iso.tmx"),
                town.replace("orthogonal", "isometric").replace("\"90", "\"33"));
        Files.writeString(
                assets.resolve("hex.tmx"),
                town.replace("orthogonal", "hexagonal").replace("darken", "hue"));
        Files.writeString(
                assets.resolve("list.txt"),
                "town.tmx iso.tmx hex.tmx endless.tmj world.ldtk keep.ldtk font.fnt sheet.json".replace(' ', '\n'));
        Files.writeString(folder.resolve("gallery/Gallery.java"), UnpackedRelease.resource("Gallery.java.txt"));
        release.vblank("build", "gallery", "--web", "-o", "gallery.html").succeeded();
        assertSameReport("gallery", folder.resolve("gallery.html"), "refreshes 400\n");
    }

    @Test
    void everyBrowserGivesTheSameReport() throws IOException {
        String script = "20 tap start\n60 tap a\nrefreshes 600\n";
        assertSameReport("skirmish", release.file("pages/skirmish.html"), script, EchoPages.browserNames());
    }

    /** Every mode with every loop, with and without vsync. */
    private static String switches(int from) {
        StringBuilder script = new StringBuilder();
        int refresh = from;
        for (Loop loop : Loop.values()) {
            for (Mode mode : Mode.values()) {
                refresh += 60;
                script.append("%1$d loop %2$s\n%1$d mode %3$s\n%1$d vsync on\n%4$d vsync off\n"
                        .formatted(refresh, loop, mode, refresh + 30));
            }
        }
        return script.toString();
    }

    private static String monkey() {
        return RandomInput.events(1, 1500, 1).stream()
                .map(event -> event + "\n")
                .collect(Collectors.joining("", "", "refreshes 1500\n"));
    }

    private static void assertSameReport(String game, Path page, String script) throws IOException {
        assertSameReport(game, page, script, List.of("chromium"));
    }

    private static void assertSameReport(String game, Path page, String script, List<String> browsers)
            throws IOException {
        Map<String, Object> expected = release.report(game, script);
        assertFalse(expected.containsKey("fault"), expected::toString);
        for (String name : browsers) {
            Browser browser = EchoPages.shared.browser(name);
            browser.open(page);
            Object report = browser.evaluate("vblank.run(arguments[0])", script);
            // A page that is left open plays on, and slows what follows.
            browser.open("about:blank");
            assertEquals(expected, report, name);
        }
    }
}
