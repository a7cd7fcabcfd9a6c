package vblank.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The player, used as a person would. Each test waits for what the cartridge prints, and never for a length of time. */
@Tag("browser")
class PlayerPageIT {
    private static final String TITLE = "</title><script>window.ran=1</script> & \"{{files}}\" $1";
    private static final String SPIES = """
            window.printed = [];
            console.log = line => printed.push(line);
            window.heard = [];
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function (when) {
                heard.push(this.buffer.getChannelData(0).slice());
                start.call(this, when);
            };
            """;

    @TempDir
    static Path folder;

    private static UnpackedRelease release;
    private static Chromium browser;
    private static Path page;
    private static List<String> source;

    @BeforeAll
    static void build() throws IOException {
        release = new UnpackedRelease(folder);
        Path project = Files.createDirectories(folder.resolve("echo/src/main/java"));
        source = UnpackedRelease.resource("Echo.java.txt").lines().toList();
        Files.write(project.resolve("Echo.java"), source);
        Files.writeString(
                folder.resolve("echo/cartridge.properties"),
                "id=echo\nmain=Echo\nplayers=2\ntitle=" + TITLE + "\ndescription=" + TITLE);
        release.vblank("build", "echo", "--web", "--controls", "-o", "echo.zip").succeeded();
        page = folder.resolve("index.html");
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("echo.zip"))) {
            Files.copy(zip.getPath("index.html"), page);
        }
        startBrowser();
    }

    private static void startBrowser() throws IOException {
        browser = new Chromium(folder);
        browser.beforeEachPage(SPIES);
    }

    @AfterAll
    static void stop() throws IOException {
        browser.close();
    }

    @BeforeEach
    void open() {
        browser.open(page);
        browser.await("printed.length");
    }

    @Test
    void keysGoByTheirPlaceAndTheSecondPlayerHasTheLeftOfTheKeyboard() {
        tap("KeyZ", "\u044f");
        tap("ArrowLeft", "ArrowLeft");
        tap("KeyW", "z");
        awaitPrinted("1 down A", "1 up A", "typed \u044f", "1 down LEFT", "2 down UP", "2 up UP");
    }

    @Test
    void theMouseGivesItsPlaceInPixels() {
        Map<String, Object> place = new HashMap<>(within("#screen", 40.5 / 160, 90.5 / 120));
        place.putAll(Map.of("type", "mousePressed", "button", "right", "buttons", 2, "clickCount", 1));
        browser.devTools("Input.dispatchMouseEvent", place);
        awaitPrinted("right click 40 90");
        place.putAll(Map.of("type", "mouseReleased", "buttons", 0));
        browser.devTools("Input.dispatchMouseEvent", place);
    }

    @Test
    void aSecondGamepadIsPlayerTwoAndLetsGoWhenUnplugged() {
        browser.evaluate(
                "navigator.getGamepads = () => [{buttons: [], axes: [0.2, 0]}, {buttons: [{pressed: true}], axes: [0, 1]}]");
        awaitPrinted("2 down A", "2 down DOWN");
        browser.evaluate("navigator.getGamepads = () => []");
        awaitPrinted("2 up A", "2 up DOWN");
        assertEquals(false, browser.evaluate("printed.includes('1 down RIGHT')"));
    }

    @Test
    void aPhoneGetsAPadThatTakesTwoThumbs() {
        browser.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 390, "height", 800, "deviceScaleFactor", 3, "mobile", true));
        browser.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", true, "maxTouchPoints", 5));
        try {
            open();
            List<?> thumbs = List.of(within("#cross", 0.9, 0.1), within("[data-button=b]", 0.5, 0.5));
            browser.devTools("Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", thumbs));
            awaitPrinted("1 down UP", "1 down RIGHT", "1 down B");
            browser.devTools("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
            awaitPrinted("1 up UP", "1 up RIGHT", "1 up B");
        } finally {
            browser.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
            browser.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    @Test
    void soundStartsWithTheFirstKeyAndHasItsPitch() {
        assertEquals(0, browser.evaluate("heard.length"));
        tap("KeyZ", "z");
        // A refresh of 735 samples holds 7.35 periods of 441 Hz.
        browser.await(
                "heard.some(block => Math.max(...block) > 0.05"
                        + " && [14, 15].includes(block.filter((sample, i) => i > 0 && sample > 0 != block[i - 1] > 0).length))");
    }

    @Test
    void theSaveIsThereAfterAReload() {
        int before = Integer.parseInt(browser.evaluate("printed[0].slice(6)").toString());
        tap("KeyZ", "z");
        awaitPrinted("1 up A");
        open();
        assertEquals("saved " + (before + 1), browser.evaluate("printed[0]"));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 75, 144})
    void anyMonitorGetsSixtyRefreshesASecond(int hertz) {
        click("[data-mode=single]");
        browser.await("torn.value > 0");
        // In single mode this cartridge tears at every refresh, so the torn count is a count of refreshes.
        Object refreshes = browser.evaluate("""
                new Promise(done => window.requestAnimationFrame = frame => {
                    window.requestAnimationFrame = next => frame = next;
                    const start = performance.now() + 1000;
                    frame(start);
                    const before = Number(torn.value);
                    for (let i = 1; i <= 2 * arguments[0]; i++) frame(start + i * 1000 / arguments[0]);
                    done(torn.value - before);
                })""", hertz);
        assertEquals(120, ((Number) refreshes).doubleValue(), 1);
    }

    @Test
    void theControlsSwitchVsyncAndThePixelsAreWhole() {
        assertEquals("0", browser.evaluate("torn.value"));
        click("#vsync");
        browser.await("torn.value > 0 && vsync.ariaPressed == 'false'");
        assertEquals(0, browser.evaluate("tube.offsetWidth * devicePixelRatio % 160"));
        click("#full");
        browser.await("document.fullscreenElement");
    }

    @Test
    void aHiddenPageStandsStillAndLetsGoOfItsKeys() throws IOException {
        click("[data-mode=single]");
        key("keyDown", "ArrowUp", "ArrowUp");
        browser.await("torn.value > 0 && document.querySelector('.held')");
        try {
            browser.post("/window/minimize", Map.of());
            browser.await("document.hidden && !document.querySelector('.held')");
            Object before = browser.evaluate("torn.value");
            browser.evaluate("vblank.run('', 200)");
            assertEquals(before, browser.evaluate("torn.value"));
        } finally {
            // A headless window does not come back.
            browser.close();
            startBrowser();
        }
    }

    @Test
    void aFaultIsShownWithItsLineAndReportedAsRunReportsIt() throws IOException {
        tap("Digit1", "!");
        browser.await("message.textContent.includes('Echo.java:" + lineOf("The fault")
                + ": ArithmeticException: / by zero')");
        assertEquals(release.report("echo", "9 type !"), browser.evaluate("vblank.run('9 type !')"));
    }

    @Test
    void aStackOverflowIsShownWithItsLine() {
        tap("Slash", "?");
        browser.await("message.textContent.includes('Echo.java:" + lineOf("The overflow") + ": stack overflow')");
    }

    @Test
    void runTakesALengthAndNamesTheLineOfAMistake() throws IOException {
        assertEquals(release.report("echo", "seed 5\nrefreshes 7"), browser.evaluate("vblank.run('seed 5', 7)"));
        assertTrue(browser.evaluate("vblank.run('\\n3 press nothing').catch(String)")
                .toString()
                .contains("script:2: 'nothing'"));
    }

    @Test
    void aTitleStaysTextAndThePageNeedsNoOtherFile() {
        assertEquals(
                List.of(TITLE, TITLE, "undefined", 0),
                browser.evaluate(
                        "[document.title, about.querySelector('p').textContent, typeof ran, performance.getEntriesByType('resource').length]"));
        assertEquals(
                true,
                browser.evaluate(
                        "['TeaVM', 'Apache License', 'LESSER GENERAL'].every(name => about.textContent.includes(name))"));
    }

    @Test
    void itPlaysInAFrameThatMayStoreNothing() throws IOException {
        browser.open(Files.writeString(
                folder.resolve("host.html"),
                "<iframe sandbox=allow-scripts width=640 height=520 src=index.html></iframe>"));
        try {
            browser.post("/frame", Map.of("id", 0));
            browser.await("message.hidden");
            click("#screen");
            browser.await("document.hasFocus()");
            tap("KeyZ", "z");
            browser.await("!unsaved.hidden");
        } finally {
            // The frame has a process of its own, and input would go on being sent there.
            browser.close();
            startBrowser();
        }
    }

    @Test
    void anOldBrowserIsToldSo() throws IOException {
        browser.open(Files.writeString(
                folder.resolve("old.html"),
                Files.readString(page).replace("<main>", "<script>WebAssembly.validate = () => false</script><main>")));
        assertTrue(browser.evaluate("message.textContent").toString().contains("too old"));
    }

    private static int lineOf(String comment) {
        return 1
                + IntStream.range(0, source.size())
                        .filter(i -> source.get(i).contains("// " + comment))
                        .findFirst()
                        .orElseThrow();
    }

    private static void awaitPrinted(String... lines) {
        Stream.of(lines).forEach(line -> browser.await("printed.includes('" + line + "')"));
    }

    private static void tap(String place, String meaning) {
        key("keyDown", place, meaning);
        key("keyUp", place, meaning);
    }

    private static void key(String type, String place, String meaning) {
        browser.devTools("Input.dispatchKeyEvent", Map.of("type", type, "code", place, "key", meaning));
    }

    private static void click(String selector) {
        Map<?, ?> found = (Map<?, ?>) browser.post("/element", Map.of("using", "css selector", "value", selector));
        browser.post("/element/" + found.values().iterator().next() + "/click", Map.of());
    }

    /** A point of an element, by fractions of its width and height. */
    private static Map<String, Object> within(String selector, double across, double down) {
        List<?> point = (List<?>) browser.evaluate(
                "(box => [box.x + box.width * arguments[1], box.y + box.height * arguments[2]])(document.querySelector(arguments[0]).getBoundingClientRect())",
                selector,
                across,
                down);
        return Map.of("x", point.get(0), "y", point.get(1), "id", selector.length());
    }
}
