package vblank.browser;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Two pages of the Echo cartridge, and the browsers to play them in. They are made once for all the tests. */
final class EchoPages {
    static final String TITLE = "</title><script>window.ran=1</script> & \"{{files}}\" $1";
    static final Path CHECKOUT = Path.of(System.getProperty("vblank.checkout"));
    private static final String SPIES = """
            <script>
            window.printed = [];
            console.log = line => printed.push(line);
            window.heard = [];
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function (when) {
                heard.push(this.buffer.getChannelData(0).slice());
                start.call(this, when);
            };
            window.frames_ = count => new Promise(function next(done) { count-- ? requestAnimationFrame(() => next(done)) : done(); });
            </script>""";

    static EchoPages shared;

    static final class Once implements BeforeAllCallback {
        @Override
        public void beforeAll(ExtensionContext context) throws IOException {
            if (shared == null) {
                shared = new EchoPages();
                // JUnit's own store will not do: with two forks, Maven closes it after each class.
                Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
            }
        }
    }

    final Path folder = Files.createTempDirectory("vblank-pages");
    final UnpackedRelease release = new UnpackedRelease(folder);

    /** A project with the id "echo" that asks for a single buffer, built with controls. */
    final String project;

    /** One file with no id and an OGG sound, built with machine options. */
    final String loose;

    /** What the build of {@link #loose} gave to paste. */
    final String frame;

    private final Map<String, Browser> browsers = new HashMap<>();

    private EchoPages() throws IOException {
        String source = UnpackedRelease.resource("Echo.java.txt");
        Files.writeString(
                Files.createDirectories(folder.resolve("echo/src/main/java")).resolve("Echo.java"), source);
        Files.writeString(
                folder.resolve("echo/cartridge.properties"),
                "id=echo\nmain=Echo\nplayers=2\nmode=single\ntitle=" + TITLE + "\ndescription=" + TITLE + "\ncontrols="
                        + "A hint that is too long for one line of a frame. ".repeat(2));
        release.vblank("build", "echo", "--web", "--controls", "-o", "echo.zip").succeeded();
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("echo.zip"))) {
            project = spiedOn(zip.getPath("index.html"));
        }

        Path file =
                Files.writeString(Files.createDirectory(folder.resolve("loose")).resolve("Echo.java"), source);
        Files.copy(
                CHECKOUT.resolve("console/cartridge/src/test/resources/vblank/cartridge/assets/tone.ogg"),
                file.resolveSibling("tone.ogg"));
        String said = release.vblank("build", file, "--web", "--mode", "single", "--loop", "nap", "-o", "my game.html")
                .succeeded();
        loose = spiedOn(folder.resolve("my game.html"));
        frame = said.replaceFirst("(?s).*(<iframe.*</iframe>).*", "$1");
    }

    private static String spiedOn(Path page) throws IOException {
        return Files.readString(page).replace("<style>", SPIES + "<style>");
    }

    static List<String> browserNames() {
        return List.of(System.getProperty("browsers", "chromium,firefox").split(",", -1));
    }

    Browser browser(String name) throws IOException {
        if (!browsers.containsKey(name)) {
            browsers.put(
                    name,
                    switch (name) {
                        case "firefox" -> new Firefox(folder);
                        case "webkit" -> new DrivenBrowser("WebKitWebDriver", Map.of());
                        default -> new Chromium(folder);
                    });
        }
        return browsers.get(name);
    }

    private void close() {
        browsers.values().forEach(Browser::close);
        try (Stream<Path> all = Files.walk(folder)) {
            all.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
