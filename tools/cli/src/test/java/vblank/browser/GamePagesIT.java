package vblank.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.host.script.RandomInput;
import vblank.machine.model.Loop;
import vblank.machine.model.Mode;

/** Whole games in a browser, against {@code vblank run}. */
@Tag("browser")
class GamePagesIT {
    private static final Path CHECKOUT = Path.of(System.getProperty("vblank.checkout"));

    @TempDir
    static Path folder;

    private static UnpackedRelease release;
    private static Chromium browser;

    @BeforeAll
    static void start() throws IOException {
        release = new UnpackedRelease(folder);
        browser = new Chromium(folder);
    }

    @AfterAll
    static void stop() throws IOException {
        browser.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"skeleton-patrol", "slap-ring", "skirmish"})
    void aWinningScriptGivesTheReportOfRunAsItIsAndWithSwitches(String game) throws IOException {
        Path page = release.file("pages/" + game + ".html");
        assertTrue(Files.size(page) < 1_500_000, Files.size(page) + " bytes");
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
        Map<String, Object> expected = release.report(game, script);
        assertFalse(expected.containsKey("fault"), expected::toString);
        browser.open(page);
        assertEquals(expected, browser.evaluate("vblank.run(arguments[0])", script));
    }

    /** Debian has no driver for Firefox, so a page of ours holds the game in a frame and posts the hash back. */
    @Test
    void firefoxGivesTheSameHash() throws Exception {
        String script = "20 tap start\n60 tap a\nrefreshes 600\n";
        byte[] game = Files.readAllBytes(release.file("pages/skirmish.html"));
        byte[] host = """
                <body><iframe src="/game" onload="this.contentWindow.vblank.run(`%s`)
                    .then(report => report.hash, String).then(body => fetch('/answer', {method: 'POST', body}))"></iframe>
                """.formatted(script).getBytes(UTF_8);
        CompletableFuture<String> answer = new CompletableFuture<>();
        var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            if (exchange.getRequestURI().toString().equals("/answer")) {
                answer.complete(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            }
            exchange.getResponseHeaders().set("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(exchange.getRequestURI().getPath().equals("/game") ? game : host);
            exchange.close();
        });
        server.start();
        Path profile = Files.createDirectory(folder.resolve("firefox"));
        // Firefox calls home as it starts. Its proxy is therefore our own server, which it passes by only for loopback.
        Files.writeString(
                profile.resolve("user.js"), """
                user_pref("network.proxy.type", 1);
                user_pref("network.proxy.http", "127.0.0.1");
                user_pref("network.proxy.http_port", %1$d);
                user_pref("network.proxy.ssl", "127.0.0.1");
                user_pref("network.proxy.ssl_port", %1$d);
                user_pref("network.proxy.failover_direct", false);
                user_pref("network.proxy.allow_bypass", false);
                user_pref("network.dns.disabled", true);
                user_pref("network.captive-portal-service.enabled", false);
                user_pref("network.connectivity-service.enabled", false);
                """.formatted(server.getAddress().getPort()));
        Process firefox = new ProcessBuilder(
                        "firefox-esr",
                        "--headless",
                        "--no-remote",
                        "--profile",
                        profile.toString(),
                        "http://127.0.0.1:" + server.getAddress().getPort())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertEquals(
                    release.report("skirmish", script).get("hash"),
                    answer.get(Chromium.PATIENCE.toSeconds(), TimeUnit.SECONDS));
        } finally {
            List<ProcessHandle> helpers = firefox.descendants().toList();
            firefox.destroyForcibly().waitFor();
            helpers.forEach(ProcessHandle::destroyForcibly);
            server.stop(0);
        }
    }
}
