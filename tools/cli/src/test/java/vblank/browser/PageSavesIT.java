package vblank.browser;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Echo's save is the number of times that A has been pressed. */
@ParameterizedClass
@MethodSource("vblank.browser.EchoPages#browserNames")
class PageSavesIT extends PageTest {
    PageSavesIT(String browserName) {
        super(browserName);
    }

    @Test
    void aChosenIdIsOneSaveInEveryPlaceAndNoOtherGameTakesIt() {
        play("/a.html", pages.project);
        pressA(2);
        assertStartsWith(2, "/elsewhere/b.html", pages.project);
        assertStartsWith(0, "/c.html", pages.loose);
        assertEquals(true, browser.evaluate("document.getElementById('save-note').hidden"));
    }

    @Test
    void twoGamesWithNoIdAndOneNameHaveTwoSaves() {
        play("/a/index.html", pages.loose);
        pressA(3);
        assertStartsWith(0, "/b/index.html", pages.loose);
        pressA(1);
        assertStartsWith(3, "/a/", pages.loose);
        assertStartsWith(1, "/b/index.html", pages.loose);
    }

    @Test
    void aSaveOfRelease11GoesToTheFirstGameWithNoIdAndIsOfferedToTheNext() {
        String old = "09" + "00".repeat(4095);
        browser.open(site.serve("/old.html", ""));
        browser.evaluate("localStorage.setItem('vblank.save.echo', arguments[0])", old);
        assertStartsWith(9, "/a.html", pages.loose);
        pressA(1);
        assertStartsWith(0, "/b.html", pages.loose);
        awaitShown("It may be yours");
        browser.click("#save-action");
        browser.click("#others button");
        awaitPrinted("saved 9");
        assertStartsWith(10, "/a.html", pages.loose);
        assertStartsWith(9, "/with-id.html", pages.project);
    }

    @Test
    void twoTabsSayWhichIsSavedAndDestroyNothing() {
        Object older = browser.get("/window");
        play();
        Object newer = newTab();
        play();
        pressA(3);
        awaitShown("This tab is the one being saved");
        goTo(older);
        pressA(1);
        awaitShown("This tab is not being saved");
        assertEquals("03", stored());

        browser.click("#save-action");
        assertEquals("01", stored());
        goTo(newer);
        awaitShown("This tab is not being saved");
        assertStartsWith(1, "/game.html", pages.project);
        browser.click("#save");
        browser.click("#others button");
        awaitPrinted("saved 3");
    }

    @Test
    void theProgressOfATabThatIsNotSavedCanBeBroughtBackAfterItCloses() {
        Object older = browser.get("/window");
        play();
        newTab();
        play();
        pressA(1);
        goTo(older);
        pressA(3);
        assertStartsWith(1, "/game.html", pages.project);
        browser.click("#save");
        assertEquals(1, browser.evaluate("others.children.length"));
        browser.click("#others button");
        awaitPrinted("saved 3");
    }

    @Test
    void aSaveFromDiskLoadsAndDownloadsAsTheSameFile() throws IOException {
        Path onDisk = EchoPages.CHECKOUT.resolve("tools/cli/src/test/releases/1.1/sample.sav");
        byte[] bytes = Files.readAllBytes(onDisk);
        play();
        pressA(1);
        browser.click("#save");
        byte[] damaged = bytes.clone();
        damaged[100]++;
        choose(Files.write(pages.folder.resolve("damaged.sav"), damaged));
        awaitShown("damaged.sav is damaged");
        choose(Files.writeString(pages.folder.resolve("notes.txt"), "These are only some notes."));
        awaitShown("notes.txt is not a Vblank save");
        assertEquals("01", stored());

        browser.evaluate("printed.length = 0");
        choose(onDisk);
        awaitPrinted("saved " + Byte.toUnsignedInt(bytes[12]));
        browser.click("#save");
        awaitShown("Replaced");
        browser.evaluate(
                "void (URL.createObjectURL = blob => window.offered = blob, HTMLAnchorElement.prototype.click = () => {})");
        browser.click("#download");
        Object downloaded = browser.evaluate(
                "offered.arrayBuffer().then(all => btoa(String.fromCharCode(...new Uint8Array(all))))");
        assertArrayEquals(bytes, Base64.getDecoder().decode(downloaded.toString()));
    }

    @Test
    void blockedStorageIsSaid() {
        playInFrame("sandbox=allow-scripts");
        pressA(1);
        awaitShown("This browser is not keeping your save");
    }

    @Test
    void whenStorageIsFullNothingIsReplacedThatCouldNotBeCopied() {
        play();
        pressA(2);
        browser.evaluate("""
                void (set => Storage.prototype.setItem = function (key, value) {
                    if (this.getItem(key) === null) throw new DOMException('full', 'QuotaExceededError');
                    set.call(this, key, value);
                })(Storage.prototype.setItem)""");
        browser.click("#save");
        browser.click("#afresh");
        awaitShown("This browser is not keeping your save");
        assertEquals("02", stored());
    }

    @Test
    void clearedStorageIsSaidAndTheSaveIsWrittenAgain() {
        play();
        pressA(1);
        assertFalse(browser.evaluate("document.body.innerText").toString().contains("save"));
        browser.evaluate("localStorage.clear()");
        pressA(1);
        awaitShown("This browser cleared your save");
        assertEquals("02", stored());
    }

    @Test
    void aFrameFromAnotherSiteWarnsThatItsSaveMayNotLast() throws IOException {
        try (Site other = new Site()) {
            playInFrame("src=" + other.serve("/game.html", pages.project));
            pressA(1);
            awaitShown("a browser may forget your save");
        }
    }

    private void choose(Path file) {
        browser.post(
                browser.element("#file") + "/value",
                Map.of("text", file.toAbsolutePath().normalize().toString()));
    }

    private Object stored() {
        return browser.evaluate("localStorage.getItem('vblank.save.echo').slice(0, 2)");
    }

    private void assertStartsWith(int saved, String path, String page) {
        play(path, page);
        assertEquals("saved " + saved, browser.evaluate("printed[0]"));
    }

    private void pressA(int times) {
        browser.click("#screen");
        for (int i = 0; i < times; i++) {
            browser.evaluate("printed.length = 0");
            browser.tap("z");
            awaitPrinted("1 up A");
        }
    }
}
