package vblank.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static vblank.browser.Browser.BACKSPACE;
import static vblank.browser.Browser.ENTER;
import static vblank.browser.Browser.ESCAPE;
import static vblank.browser.Browser.LEFT;
import static vblank.browser.Browser.SHIFT;
import static vblank.browser.Browser.TAB;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Keys, the mouse, gamepads and the console's controls. */
@ParameterizedClass
@MethodSource("vblank.browser.EchoPages#browserNames")
class PageInputIT extends PageTest {
    PageInputIT(String browserName) {
        super(browserName);
    }

    @BeforeEach
    void open() {
        play();
        browser.click("#screen");
    }

    @Test
    void theSecondPlayerHasTheLeftOfTheKeyboardAndTheMouseGivesPixels() {
        browser.tap("zw" + LEFT);
        Map<String, Object> move = browser.within("#screen", 40.5 / 160, 90.5 / 120);
        move.put("type", "pointerMove");
        List<?> click =
                List.of(move, Map.of("type", "pointerDown", "button", 2), Map.of("type", "pointerUp", "button", 2));
        browser.act(Map.of("type", "pointer", "id", "mouse", "actions", click));
        awaitPrinted("1 down A", "1 up A", "2 down UP", "2 up UP", "1 down LEFT", "RIGHT down 40 90");
    }

    @Test
    void whileTheGameReadsTextLettersAreNeitherButtonsNorShortcutsAndEnterIsAlsoStart() {
        browser.tap("x");
        browser.await("document.activeElement == typing");
        browser.evaluate("printed.length = 0");
        browser.chord(SHIFT, "J");
        browser.tap("ackpm1" + BACKSPACE.repeat(3));
        // As an input method commits it.
        browser.evaluate("document.execCommand('insertText', false, ' \u00e9')");
        awaitPrinted("name Jack \u00e9");
        assertFalse(printed().contains("down"), printed());
        assertEquals("false true", browser.evaluate("pause.ariaPressed + ' ' + sound.ariaPressed"));

        browser.tap(ENTER);
        awaitPrinted("1 down START");
        browser.await("keyboard.hidden");
        browser.tap("j");
        awaitPrinted("1 down A");
    }

    @Test
    void shiftIsSelectButShiftTabIsNot() {
        browser.chord(SHIFT, TAB);
        browser.click("#screen");
        browser.tap("z");
        awaitPrinted("1 up A");
        assertFalse(printed().contains("SELECT"), printed());
        browser.tap(SHIFT);
        awaitPrinted("1 down SELECT", "1 up SELECT");
    }

    @Test
    void theWindowsShortcutsWorkAndMuteIsRemembered() {
        browser.tap("1");
        browser.await("torn.value > 0 && !flashing.hidden");
        browser.tap("3vpm");
        assertEquals(List.of("Flip", "Pause"), pressed());
        Object torn = browser.evaluate("torn.value");
        awaitFrames(5);
        assertEquals(torn, browser.evaluate("torn.value"));
        browser.tap("p");
        browser.await("torn.value > " + torn);

        play();
        assertEquals(List.of("Copy", "Vsync"), pressed());
    }

    @Test
    void eachClickShowsEvenWhilePaused() {
        browser.click("#pause");
        browser.click("[data-mode=triple]");
        browser.click("#vsync");
        assertEquals(List.of("Triple", "Pause", "Sound"), pressed());
        browser.click("#vsync");
        assertEquals(List.of("Triple", "Vsync", "Pause", "Sound"), pressed());
    }

    @Test
    void theMenusSetTheMachineAndGiveTheKeysBack() {
        browser.click("#cpu option");
        browser.click("#loop [value=uncapped]");
        // At half a megahertz, a copy takes longer than the vertical blank.
        browser.await("torn.value > 0 && loop.dataset.shown == 'uncapped'");
        browser.click("#speed [value='2']");
        browser.tap("z");
        awaitPrinted("1 down A");
    }

    @Test
    void theButtonsHaveNamesAndWorkByKeyboard() {
        browser.tap(TAB + ENTER);
        assertEquals("Single", browser.evaluate("document.activeElement.textContent"));
        browser.await("!flashing.hidden");
        browser.tap(ESCAPE + "z");
        awaitPrinted("1 down A");
        assertFalse(printed().contains("START"), printed());
        for (String id : List.of("screen", "help", "save", "pause", "sound", "vsync", "loop", "cpu", "speed")) {
            assertFalse(
                    browser.get(browser.element("#" + id) + "/computedlabel")
                            .toString()
                            .isBlank(),
                    id);
        }
    }

    @Test
    void aGamepadKeepsItsPlayerWhenAnotherIsUnplugged() {
        plugIn("{buttons: [], axes: [0.2, 0]}, {buttons: [{pressed: true}], axes: [0, 1]}", "standard");
        awaitPrinted("2 down A", "2 down DOWN");
        plugIn("null, {buttons: [{}, {pressed: true}], axes: [0, 0]}", "standard");
        awaitPrinted("2 up A", "2 down B");
        plugIn("", "standard");
        awaitPrinted("2 up B");
        assertFalse(printed().contains("1 down"), printed());
    }

    @Test
    void aGamepadOfAnUnknownLayoutHasItsCrossOnAnAxis() {
        plugIn("{buttons: Object.assign([], {12: {pressed: true}}), axes: [0,0,0,0,0,0,0,0,0,-3/7]}", "");
        awaitPrinted("1 down RIGHT");
        plugIn("{buttons: [], axes: [0,0,0,0,0,0,0,0,0,9/7]}", "");
        awaitPrinted("1 up RIGHT");
        plugIn("{buttons: [], axes: [0,0,-1,0,0,-1,-1,0]}", "");
        awaitPrinted("1 down LEFT");
        assertFalse(printed().contains("UP"), printed());
    }

    private void plugIn(String gamepads, String mapping) {
        browser.evaluate("void (navigator.getGamepads = () => [" + gamepads
                + "].map((pad, index) => pad && {...pad, index, mapping: '" + mapping + "'}))");
    }

    private Object pressed() {
        return browser.evaluate(
                "[...document.querySelectorAll('[aria-pressed=true]')].filter(button => button.offsetWidth)"
                        + ".map(button => button.ariaLabel ?? button.textContent)");
    }
}
