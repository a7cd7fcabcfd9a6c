package vblank.browser;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A browser with a new profile, driven by the few WebDriver commands that the tests need. */
abstract class Browser implements AutoCloseable {
    static final String SHIFT = "\uE008";
    static final String TAB = "\uE004";
    static final String ENTER = "\uE006";
    static final String BACKSPACE = "\uE003";
    static final String ESCAPE = "\uE00C";
    static final String LEFT = "\uE012";
    static final String UP = "\uE013";
    static final Map<String, Long> TIMEOUTS =
            Map.of("script", Duration.ofMinutes(4).toMillis());

    /** Sends a command by its method and path in the WebDriver standard, and gives its value. */
    abstract Object send(String method, String path, Map<String, ?> body) throws IOException;

    @Override
    public abstract void close();

    static int freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        }
    }

    /** Connects as soon as a program that is starting listens. */
    static Socket connect(Process program, int port) throws IOException {
        while (true) {
            try {
                return new Socket(InetAddress.getLoopbackAddress(), port);
            } catch (ConnectException e) {
                if (!program.isAlive()) {
                    throw e;
                }
                LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            }
        }
    }

    static Process start(String... command) throws IOException {
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    /** Returns once the load event has fired. */
    void open(String url) {
        post("/url", Map.of("url", url));
    }

    void open(Path page) {
        open(page.toUri().toString());
    }

    /** The value of a JavaScript expression or of its promise. */
    Object evaluate(String expression, Object... arguments) {
        return post("/execute/sync", Map.of("script", "return " + expression, "args", List.of(arguments)));
    }

    /** Waits until an expression is true. */
    void await(String condition) {
        evaluate("""
                new Promise((done, fail) => {
                    const end = performance.now() + 30000;
                    const look = () => (%s) ? done() : performance.now() < end ? setTimeout(look, 10)
                        : fail(new Error('Never: ' + arguments[0] + '; printed ' + window.printed + '; shown ' + document.body.innerText));
                    look();
                })""".formatted(condition), condition);
    }

    /** The element's path, for a command. */
    String element(String selector) {
        Map<?, ?> found = (Map<?, ?>) post("/element", Map.of("using", "css selector", "value", selector));
        return "/element/" + found.values().iterator().next();
    }

    void click(String selector) {
        post(element(selector) + "/click", Map.of());
    }

    /** Presses and releases each key in turn. */
    void tap(String keys) {
        keys.chars().forEach(key -> chord(Character.toString(key)));
    }

    /** Holds keys together, and lets go. */
    void chord(String... keys) {
        List<Map<String, String>> steps = new ArrayList<>();
        for (String key : keys) {
            steps.add(steps.size() / 2, Map.of("type", "keyUp", "value", key));
            steps.add(steps.size() / 2, Map.of("type", "keyDown", "value", key));
        }
        act(Map.of("type", "key", "id", "keys", "actions", steps));
    }

    void act(Map<?, ?>... devices) {
        post("/actions", Map.of("actions", Stream.of(devices).toList()));
    }

    /** A point of an element, by fractions of its width and height. */
    Map<String, Object> within(String selector, double across, double down) {
        List<?> point = (List<?>) evaluate(
                "(box => [box.x + box.width * arguments[1], box.y + box.height * arguments[2]].map(Math.round))"
                        + "(document.querySelector(arguments[0]).getBoundingClientRect())",
                selector,
                across,
                down);
        return new HashMap<>(Map.of("x", point.get(0), "y", point.get(1)));
    }

    Object get(String path) {
        return command("GET", path, Map.of());
    }

    Object delete(String path) {
        return command("DELETE", path, Map.of());
    }

    Object post(String path, Map<String, ?> body) {
        return command("POST", path, body);
    }

    private Object command(String method, String path, Map<String, ?> body) {
        try {
            return send(method, path, body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
