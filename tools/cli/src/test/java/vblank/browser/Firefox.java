package vblank.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A headless Firefox. Debian has no geckodriver, so this speaks Marionette, which has the same commands by other names. */
final class Firefox extends Browser {
    private static final Map<String, String> COMMANDS = Map.ofEntries(
            entry("POST /session", "NewSession"),
            entry("POST /url", "Navigate"),
            entry("POST /execute/sync", "ExecuteScript"),
            entry("POST /element", "FindElement"),
            entry("POST /click", "ElementClick"),
            entry("POST /value", "ElementSendKeys"),
            entry("GET /computedlabel", "GetComputedLabel"),
            entry("POST /actions", "PerformActions"),
            entry("DELETE /actions", "ReleaseActions"),
            entry("GET /window", "GetWindowHandle"),
            entry("POST /window", "SwitchToWindow"),
            entry("DELETE /window", "CloseWindow"),
            entry("GET /window/handles", "GetWindowHandles"),
            entry("POST /window/new", "NewWindow"),
            entry("POST /frame", "SwitchToFrame"),
            entry("POST /frame/parent", "SwitchToParentFrame"));

    /** Firefox calls home as it starts, so its proxy is a site of ours, which it passes by only for loopback. */
    private static final String PREFERENCES = """
            user_pref("marionette.port", %d);
            user_pref("network.proxy.type", 1);
            user_pref("network.proxy.http", "127.0.0.1");
            user_pref("network.proxy.http_port", %2$d);
            user_pref("network.proxy.ssl", "127.0.0.1");
            user_pref("network.proxy.ssl_port", %2$d);
            user_pref("network.proxy.failover_direct", false);
            user_pref("network.proxy.allow_bypass", false);
            user_pref("network.dns.disabled", true);
            user_pref("network.captive-portal-service.enabled", false);
            user_pref("network.connectivity-service.enabled", false);
            """;

    private final Site proxy = new Site();
    private final Process firefox;
    private final Socket socket;

    Firefox(Path folder) throws IOException {
        int port = freePort();
        Path profile = Files.createTempDirectory(folder, "profile");
        Files.writeString(profile.resolve("user.js"), PREFERENCES.formatted(port, proxy.port()));
        firefox = start("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile.toString());
        socket = connect(firefox, port);
        receive();
        post("/session", Map.of("timeouts", TIMEOUTS));
    }

    @Override
    Object send(String method, String path, Map<String, ?> body) throws IOException {
        Map<String, Object> parameters = new HashMap<>(body);
        if (path.startsWith("/element/")) {
            parameters.put("id", path.split("/", -1)[2]);
        }
        String name = COMMANDS.get(method + " " + path.replaceFirst("^/element/[^/]+", ""));
        String message = JSON.std.asString(List.of(0, 1, "WebDriver:" + name, parameters));
        socket.getOutputStream().write((message.getBytes(UTF_8).length + ":" + message).getBytes(UTF_8));
        List<?> answer = (List<?>) receive();
        if (answer.get(2) instanceof Map<?, ?> error) {
            throw new IllegalStateException(String.valueOf(error.get("message")));
        }
        return answer.get(3) instanceof Map<?, ?> map && map.containsKey("value") ? map.get("value") : answer.get(3);
    }

    /** A message is its length, a colon and JSON. */
    private Object receive() throws IOException {
        InputStream in = socket.getInputStream();
        int length = 0;
        for (int digit = in.read(); digit != ':'; digit = in.read()) {
            if (digit < 0) {
                throw new IOException("Firefox has gone");
            }
            length = 10 * length + digit - '0';
        }
        return JSON.std.anyFrom(in.readNBytes(length));
    }

    @Override
    public void close() {
        try (proxy;
                socket) {
            firefox.destroy();
            firefox.onExit().join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
