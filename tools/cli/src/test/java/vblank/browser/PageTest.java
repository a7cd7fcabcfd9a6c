package vblank.browser;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;

/** Each test has a new site and a new tab, and waits for what the cartridge prints, never for a length of time. */
@Tag("browser")
@ExtendWith(EchoPages.Once.class)
abstract class PageTest {
    final EchoPages pages = EchoPages.shared;
    Browser browser;
    Site site;

    private final String browserName;
    private Object firstTab;

    PageTest(String browserName) {
        this.browserName = browserName;
    }

    @BeforeEach
    void begin() throws IOException {
        browser = pages.browser(browserName);
        site = new Site();
        firstTab = browser.get("/window");
        newTab();
    }

    @AfterEach
    void end() {
        for (Object tab : (List<?>) browser.get("/window/handles")) {
            if (!tab.equals(firstTab)) {
                goTo(tab);
                browser.delete("/window");
            }
        }
        goTo(firstTab);
        site.close();
    }

    Object newTab() {
        // WebKitGTK's driver never brings a new tab to the front.
        String type = browserName.equals("webkit") ? "window" : "tab";
        Object tab = ((Map<?, ?>) browser.post("/window/new", Map.of("type", type))).get("handle");
        goTo(tab);
        return tab;
    }

    void goTo(Object tab) {
        browser.post("/window", Map.of("handle", tab));
    }

    void play() {
        play("/game.html", pages.project);
    }

    void play(String path, String page) {
        browser.open(site.serve(path, page));
        browser.await("printed.length");
    }

    /** Plays the page that was built with options, in the frame that the build gave, with these attributes added. */
    void playInFrame(String attributes) {
        site.serve("/my game.html", pages.loose);
        browser.open(site.serve(
                "/notes.html",
                "<!doctype html><meta name=viewport content='width=device-width'>"
                        + pages.frame.replace("<iframe", "<iframe " + attributes) + "<p style='height:3000px'>"));
        enterFrame();
        browser.await("printed.length");
    }

    void enterFrame() {
        browser.post("/frame", Map.of("id", 0));
    }

    void leaveFrame() {
        browser.post("/frame/parent", Map.of());
    }

    /** The page, with a script that runs before its own. */
    static String after(String script, String page) {
        return page.replace("<style>", "<script>" + script + "</script><style>");
    }

    void awaitPrinted(String... lines) {
        Stream.of(lines).forEach(line -> browser.await("printed.includes('" + line + "')"));
    }

    void awaitShown(String text) {
        browser.await("document.body.innerText.includes('" + text + "')");
    }

    void awaitFrames(int count) {
        browser.evaluate("frames_(" + count + ")");
    }

    String printed() {
        return browser.evaluate("printed.join(', ')").toString();
    }
}
