package vblank.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A headless Chromium with a new profile, driven through chromedriver by the few WebDriver commands that the tests need. */
final class Chromium implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofMinutes(4);

    private final HttpClient http = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .version(HttpClient.Version.HTTP_1_1)
            .build();
    private final Process driver;
    private String address;

    Chromium(Path folder) throws IOException {
        driver = new ProcessBuilder("chromedriver", "--port=0")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String started = driver.inputReader(UTF_8)
                .lines()
                .filter(line -> line.contains("successfully"))
                .findFirst()
                .orElseThrow();
        address = "http://127.0.0.1:" + started.replaceAll("\\D", "") + "/session";
        List<String> flags = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=1000,800",
                "--user-data-dir=" + Files.createTempDirectory(folder, "profile")));
        if (System.getProperty("user.name").equals("root")) {
            flags.add("--no-sandbox");
        }
        Map<String, ?> wanted =
                Map.of("goog:chromeOptions", Map.of("args", flags), "timeouts", Map.of("script", PATIENCE.toMillis()));
        address += "/" + ((Map<?, ?>) post("", Map.of("capabilities", Map.of("alwaysMatch", wanted)))).get("sessionId");
    }

    void beforeEachPage(String script) {
        devTools("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    }

    /** Returns once the load event has fired. */
    void open(Path page) {
        post("/url", Map.of("url", page.toUri().toString()));
    }

    /** The value of a JavaScript expression or of its promise. */
    Object evaluate(String expression, Object... arguments) {
        return post("/execute/sync", Map.of("script", "return " + expression, "args", List.of(arguments)));
    }

    /** Waits until an expression is true. */
    void await(String condition) {
        evaluate("new Promise(done => { const look = () => (" + condition
                + ") ? done() : setTimeout(look, 20); look(); })");
    }

    /** Sends a command of the DevTools protocol, whose input the page cannot tell from a person's. */
    Object devTools(String command, Map<String, ?> parameters) {
        return post("/goog/cdp/execute", Map.of("cmd", command, "params", parameters));
    }

    Object post(String path, Map<String, ?> body) {
        try {
            return send(HttpRequest.newBuilder(URI.create(address + path))
                    .POST(HttpRequest.BodyPublishers.ofString(JSON.std.asString(body))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Object send(HttpRequest.Builder request) throws IOException {
        HttpResponse<String> answer = http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        Object value = JSON.std.mapFrom(answer.body()).get("value");
        if (answer.statusCode() != 200) {
            throw new IllegalStateException(String.valueOf(((Map<?, ?>) value).get("message")));
        }
        return value;
    }

    @Override
    public void close() throws IOException {
        try {
            send(HttpRequest.newBuilder(URI.create(address)).DELETE());
        } finally {
            driver.destroy();
        }
    }
}
