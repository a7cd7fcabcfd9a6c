package vblank.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Chromium as a phone, with real touches and the events of a real input method. */
class PhonePageIT extends PageTest {
    /** The buttons that are too small, lie outside the given margins, cover the picture or are covered. */
    private static final String MISPLACED = """
            [...document.querySelectorAll('button, select')].filter(button => {
                const box = button.getBoundingClientRect();
                const [side, bottom] = arguments;
                const picture = tube.getBoundingClientRect();
                return box.width && (Math.min(box.width, box.height) < 43.9
                    || box.left < side || box.right > innerWidth - side || box.top < 0 || box.bottom > innerHeight - bottom
                    || (box.right > picture.left && box.left < picture.right && box.bottom > picture.top && box.top < picture.bottom)
                    || !button.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)));
            }).map(button => button.outerHTML)""";

    PhonePageIT() {
        super("chromium");
    }

    @Test
    void uprightThePictureFillsTheWidth() {
        phone(375, 667);
        play();
        assertEquals(375, browser.evaluate("tube.offsetWidth"));
        assertEquals(List.of(), browser.evaluate(MISPLACED, 0, 0));
    }

    @Test
    void onItsSideThePictureFillsTheHeightAndThePadKeepsOutOfTheNotch() {
        phone(844, 390);
        play();
        assertEquals(390, browser.evaluate("tube.offsetHeight"));
        devTools(
                "Emulation.setSafeAreaInsetsOverride", Map.of("insets", Map.of("left", 47, "right", 47, "bottom", 21)));
        play();
        assertEquals(List.of(), browser.evaluate(MISPLACED, 47, 21));
    }

    @Test
    void aFrameFitsThePageThatHoldsIt() {
        phone(375, 667);
        playInFrame("");
        assertEquals(359, browser.evaluate("tube.offsetWidth"));
        assertEquals(List.of(), browser.evaluate(MISPLACED, 0, 0));
        leaveFrame();
        assertEquals(375, browser.evaluate("document.documentElement.scrollWidth"));
    }

    @Test
    void thePadTakesTwoThumbsThatSlide() {
        phone(375, 667);
        play();
        touch("touchStart", finger(1, "#cross", 0.9, 0.1), finger(2, "[data-button=a]", 0.5, 0.5));
        awaitPrinted("1 down UP", "1 down RIGHT", "1 down A");
        touch("touchMove", finger(1, "#cross", 0.1, 0.5), finger(2, "[data-button=start]", 0.5, 0.5));
        awaitPrinted("1 up UP", "1 up RIGHT", "1 down LEFT", "1 up A");
        touch("touchEnd");
        awaitPrinted("1 up LEFT");
        assertFalse(printed().contains("START"), printed());
        tap("[data-button=start]");
        awaitPrinted("1 down START", "1 up START");
    }

    @Test
    void aFingerOnThePictureIsTheMouseAndASecondItsRightButton() {
        phone(375, 667);
        play();
        touch("touchStart", finger(1, "#screen", 20.5 / 160, 30.5 / 120));
        awaitPrinted("LEFT down 20 30");
        Map<String, Object> moved = finger(1, "#screen", 100.5 / 160, 90.5 / 120);
        touch("touchMove", moved);
        touch("touchStart", moved, finger(2, "#screen", 0.1, 0.9));
        awaitPrinted("RIGHT down 100 90");
        touch("touchEnd");
        awaitPrinted("LEFT up 100 90", "RIGHT up 100 90");
    }

    @Test
    void theKeyboardComesWhenTheGameReadsTextAndAnAndroidOneTypesInOrder() {
        phone(375, 667);
        play();
        tap("[data-button=b]");
        browser.await("document.activeElement == typing");
        browser.evaluate("typing.blur()");
        tap("#keyboard");
        browser.await("document.activeElement == typing");
        for (String letter : List.of("M", "a", "r", "i", "a", " ")) {
            devTools(
                    "Input.dispatchKeyEvent",
                    Map.of("type", "rawKeyDown", "key", "Unidentified", "windowsVirtualKeyCode", 229));
            devTools("Input.insertText", Map.of("text", letter));
        }
        awaitPrinted("name Maria ");
        for (String word : List.of("J", "Jo", "Jos", "Josw", "Jos")) {
            devTools(
                    "Input.imeSetComposition",
                    Map.of("text", word, "selectionStart", word.length(), "selectionEnd", word.length()));
        }
        awaitPrinted("name Maria Josw");
        devTools("Input.insertText", Map.of("text", "Jos\u00e9"));
        // Backspace comes as a key with no place, or as an edit.
        devTools(
                "Input.dispatchKeyEvent", Map.of("type", "rawKeyDown", "key", "Backspace", "windowsVirtualKeyCode", 8));
        devTools("Input.dispatchKeyEvent", Map.of("type", "keyUp", "key", "Backspace", "windowsVirtualKeyCode", 8));
        browser.evaluate("document.execCommand('delete')");
        devTools("Input.insertText", Map.of("text", "y"));
        browser.await("printed.at(-1) == 'name Maria Joy'");
        awaitPrinted("name Maria Jos\u00e9");
    }

    @Test
    void keysGoByTheirPlaceWhateverTheLayout() {
        play();
        devTools("Input.dispatchKeyEvent", Map.of("type", "keyDown", "code", "KeyZ", "key", "\u044f"));
        devTools("Input.dispatchKeyEvent", Map.of("type", "keyDown", "code", "Digit1", "key", "&"));
        awaitPrinted("1 down A");
        awaitShown("can flash");
    }

    @Test
    void soundStartsWithTheFirstTouchHasItsPitchAndIgnoresAnIphonesSilentSwitch() {
        phone(375, 667);
        play("/game.html", after("navigator.audioSession = {type: 'auto'}", pages.project));
        assertEquals(0, browser.evaluate("heard.length"));
        tap("#screen");
        browser.await("heard.length");
        tap("[data-button=a]");
        // A refresh of 735 samples holds 7.35 periods of 441 Hz.
        browser.await(
                "heard.some(block => Math.max(...block) > 0.05"
                        + " && [14, 15].includes(block.filter((sample, i) => i > 0 && sample > 0 != block[i - 1] > 0).length))");
        assertEquals("playback", browser.evaluate("navigator.audioSession.type"));
    }

    private void phone(int width, int height) {
        devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 2, "mobile", true));
        devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", true, "maxTouchPoints", 5));
    }

    private Map<String, Object> finger(int id, String selector, double across, double down) {
        Map<String, Object> point = browser.within(selector, across, down);
        point.put("id", id);
        return point;
    }

    private void tap(String selector) {
        touch("touchStart", finger(1, selector, 0.5, 0.5));
        touch("touchEnd");
    }

    private void touch(String type, Map<?, ?>... fingers) {
        devTools("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", List.of(fingers)));
    }

    private void devTools(String command, Map<String, ?> parameters) {
        ((Chromium) browser).devTools(command, parameters);
    }
}
