package vblank.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Pages served on this computer. Each site has a port of its own, and so starts with empty storage. */
final class Site implements AutoCloseable {
    private final Map<String, String> pages = new ConcurrentHashMap<>();
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    /** The content policy that every page is served with. */
    volatile String policy = "script-src 'unsafe-inline' 'wasm-unsafe-eval'";

    Site() throws IOException {
        server.createContext("/", exchange -> {
            String page = pages.get(exchange.getRequestURI().getPath());
            exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
            exchange.getResponseHeaders().set("Content-Security-Policy", policy);
            exchange.sendResponseHeaders(page == null ? 404 : 200, 0);
            exchange.getResponseBody().write(String.valueOf(page).getBytes(UTF_8));
            exchange.close();
        });
        server.start();
    }

    int port() {
        return server.getAddress().getPort();
    }

    /** Gives the page's address. */
    String serve(String path, String page) {
        pages.put(path, page);
        return "http://127.0.0.1:" + port() + path;
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
