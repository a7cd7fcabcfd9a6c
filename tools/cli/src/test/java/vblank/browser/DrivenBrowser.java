package vblank.browser;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.Map;

/** A browser behind a WebDriver server, such as chromedriver. */
class DrivenBrowser extends Browser {
    private final HttpClient http = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .version(HttpClient.Version.HTTP_1_1)
            .build();
    private final Process driver;
    private String address;

    DrivenBrowser(String driverName, Map<String, ?> capabilities) throws IOException {
        int port = freePort();
        driver = start(driverName, "--port=" + port);
        connect(driver, port).close();
        address = "http://127.0.0.1:" + port;
        Map<String, Object> wanted = new HashMap<>(capabilities);
        wanted.put("timeouts", TIMEOUTS);
        try {
            Object session = post("/session", Map.of("capabilities", Map.of("alwaysMatch", wanted)));
            address += "/session/" + ((Map<?, ?>) session).get("sessionId");
        } catch (RuntimeException e) {
            driver.destroy();
            throw e;
        }
    }

    @Override
    final Object send(String method, String path, Map<String, ?> body) throws IOException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path))
                .method(
                        method,
                        HttpRequest.BodyPublishers.ofString(method.equals("POST") ? JSON.std.asString(body) : ""))
                .build();
        HttpResponse<String> answer =
                http.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
        Object value = JSON.std.mapFrom(answer.body()).get("value");
        if (answer.statusCode() != 200) {
            throw new IllegalStateException(String.valueOf(((Map<?, ?>) value).get("message")));
        }
        return value;
    }

    @Override
    public void close() {
        try {
            delete("");
        } finally {
            driver.destroy();
        }
    }
}
