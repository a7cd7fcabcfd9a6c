package vblank.browser;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A headless Chromium, which can also act as a phone. */
final class Chromium extends DrivenBrowser {
    Chromium(Path folder) throws IOException {
        super("chromedriver", Map.of("goog:chromeOptions", Map.of("args", flags(folder))));
    }

    private static List<String> flags(Path folder) throws IOException {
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
        return flags;
    }

    void beforeEachPage(String script) {
        devTools("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    }

    /** Sends a command of the DevTools protocol, whose input the page cannot tell from a person's. */
    Object devTools(String command, Map<String, ?> parameters) {
        return post("/goog/cdp/execute", Map.of("cmd", command, "params", parameters));
    }
}
