package vblank.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.browser.EchoPages.TITLE;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.input.Script;

/** The picture, the sound, faults, frames and the places where a page cannot run. */
@ParameterizedClass
@MethodSource("vblank.browser.EchoPages#browserNames")
class PlayerPageIT extends PageTest {
    PlayerPageIT(String browserName) {
        super(browserName);
    }

    @Test
    void anyMonitorGetsSixtyRefreshesASecond() {
        play();
        browser.click("[data-mode=single]");
        browser.await("torn.value > 0");
        // In single mode this cartridge tears at every refresh, so the torn count is a count of refreshes.
        // It can be one ahead of the picture, because some passes take two refreshes.
        Object counts = browser.evaluate("""
                new Promise(done => window.requestAnimationFrame = first => setTimeout(() => {
                    window.requestAnimationFrame = () => {};
                    let time = performance.now() + 1000;
                    first(time);
                    // Counting starts and ends inside a refresh, where rounding cannot add or drop one.
                    first(time += Math.PI);
                    done([30, 60, 75, 144].map(hertz => {
                        const before = Number(torn.value);
                        for (let i = 0; i < 2 * hertz; i++) first(time += 1000 / hertz);
                        return torn.value - before;
                    }));
                }))""");
        ((List<?>) counts).forEach(count -> assertEquals(120, ((Number) count).doubleValue(), 1, counts::toString));
    }

    @Test
    void slowedDownTheBeamDrawsATearLineByLine() {
        play("/game.html", after("canvas_ = () => document.getElementById('screen').getContext('2d')", pages.project));
        browser.click("[data-mode=single]");
        browser.await("torn.value > 0");
        browser.click("#speed [value='0.016666667']");
        browser.await("!beam.hidden && parseFloat(beam.style.top) > 5 && parseFloat(beam.style.top) < 40");
        browser.evaluate("void (window.low = canvas_().getImageData(0, 110, 1, 1).data.join())");
        browser.await("canvas_().getImageData(0, 110, 1, 1).data.join() != low");
        assertTrue((Boolean) browser.evaluate("beam.hidden || parseFloat(beam.style.top) > 90"));
    }

    @Test
    void aCartridgeCannotAskForFlashingButTheBuildCanAndThePageWarns() {
        play();
        awaitFrames(10);
        assertEquals(
                List.of("copy", "0", true),
                browser.evaluate(
                        "[document.querySelector('[data-mode][aria-pressed=true]').dataset.mode, torn.value, flashing.hidden]"));
        play("/options.html", pages.loose);
        awaitShown("can flash");
        awaitPrinted("loop 1");
    }

    @Test
    void aFaultHasTheWordsOfRunAndTheGameCanStartAgain() throws LoadException {
        play();
        Rom rom = Cartridges.load(pages.folder.resolve("echo"));
        for (String sign : List.of("!", "[", "]", ".", "<", "$")) {
            String script = "3 tap b\n9 type " + sign;
            try (Machine machine =
                    new Machine(new Setup(rom).script(Script.parse(script, "").events()))) {
                machine.run(20);
                assertEquals(
                        machine.fault().orElseThrow().describe(),
                        browser.evaluate("vblank.run(arguments[0]).then(report => report.fault)", script));
            }
        }
        browser.click("#screen");
        browser.tap("x");
        browser.await("!keyboard.hidden");
        browser.evaluate("document.execCommand('insertText', false, '?')");
        awaitShown("stack overflow: give the recursion a case that ends it");
        awaitShown("at Echo.deeper(Echo.java:");
        browser.evaluate("printed.length = 0");
        browser.click("#again");
        awaitPrinted("saved 0");
    }

    @Test
    void runGivesTheReportOfRunAndNamesTheLineOfAMistake() throws IOException {
        play();
        assertEquals(pages.release.report("echo", "seed 5\nrefreshes 7"), browser.evaluate("vblank.run('seed 5', 7)"));
        Object mistake = browser.evaluate("vblank.run('\\n3 press nothing').catch(String)");
        assertTrue(mistake.toString().contains("script:2: 'nothing'"), mistake::toString);
    }

    @Test
    void itPlaysFromDiskWithNoOtherFileAndATitleStaysText() throws IOException {
        browser.open(Files.writeString(pages.folder.resolve("from-disk.html"), pages.project));
        browser.await("printed.length");
        assertEquals(
                List.of(TITLE, TITLE, "undefined", 0),
                browser.evaluate(
                        "[document.title, about.querySelector('p').textContent, typeof ran, performance.getEntriesByType('resource').length]"));
    }

    /** The build adds the LGPL if the compiler reached any of the decoder. */
    @Test
    void onlyAGameWithAnOggFileHasTheDecoder() {
        assertFalse(pages.project.contains("GNU LESSER GENERAL PUBLIC LICENSE"));
        for (String notice : List.of("LESSER GENERAL PUBLIC", "Alexey Andreev", "UNICODE LICENSE", "2004 by Sun")) {
            assertTrue(pages.loose.contains(notice), notice);
        }
        play("/ogg.html", pages.loose);
        Object report = browser.evaluate("vblank.run('3 tap b\\n9 type ~', 60)");
        assertTrue(printed().contains("true"), report::toString);
    }

    @Test
    void theFrameThatTheBuildGivesShowsWholePixelsMayFillTheScreenAndPausesOutOfSight() {
        playInFrame("");
        assertEquals(List.of(640, true), browser.evaluate("[tube.offsetWidth, document.fullscreenEnabled]"));
        browser.click("#screen");
        awaitPrinted("LEFT up 80 60");
        leaveFrame();
        browser.evaluate(
                "new Promise(done => { scrollTo(0, 2000); new IntersectionObserver(done).observe(document.body) })");
        browser.evaluate("""
                (async game => {
                    for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame);
                    game.document.body.dispatchEvent(new game.KeyboardEvent('keydown', {code: 'KeyZ', key: 'z', bubbles: true}));
                    for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
                })(frames[0])""");
        assertEquals(false, browser.evaluate("frames[0].printed.includes('1 down A')"));
        browser.evaluate("scrollTo(0, 0)");
        browser.await("frames[0].printed.includes('1 down A')");
    }

    @Test
    void aHiddenTabStandsStillAndLetsGoOfItsKeys() {
        Object game = browser.get("/window");
        play();
        browser.click("#screen");
        browser.act(Map.of(
                "type", "key", "id", "held", "actions", List.of(Map.of("type", "keyDown", "value", Browser.UP))));
        awaitPrinted("1 down UP");
        newTab();
        goTo(game);
        awaitPrinted("1 up UP");
        browser.delete("/actions");
    }

    @Test
    void aLongHintIsWholeInAPage640Wide() {
        site.serve("/game.html", pages.project);
        browser.open(site.serve("/notes.html", "<iframe src=game.html width=640 height=600></iframe>"));
        enterFrame();
        browser.await("printed.length");
        assertEquals(
                true,
                browser.evaluate("hint.scrollWidth <= hint.clientWidth && hint.offsetHeight > 20"
                        + " && hint.getBoundingClientRect().bottom <= innerHeight"));
    }

    @Test
    void aBrowserThatCannotRunItSaysWhy() {
        for (String lack : List.of("WebAssembly.validate = () => false", "delete window.DecompressionStream")) {
            browser.open(site.serve("/old.html", after(lack, pages.project)));
            awaitShown("too old for this game. It needs Chrome or Edge 137");
        }
        browser.open(site.serve("/syntax.html", pages.project.replace("\"use strict\";\n", "new syntax;;(")));
        awaitShown("too old");
        site.policy = "script-src 'unsafe-inline'";
        browser.open(site.serve("/strict.html", pages.project));
        awaitShown("does not allow WebAssembly");
    }
}
