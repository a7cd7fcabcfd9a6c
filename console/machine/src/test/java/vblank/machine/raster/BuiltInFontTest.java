package vblank.machine.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.Screen;

class BuiltInFontTest {
    private final Screen screen = new Rasteriser(new WriteLog());

    @Test
    void everyCharacterThatIsPromisedHasAGlyphOfItsOwn() {
        Map<String, String> seen = new HashMap<>(Map.of(picture("中"), "the box"));
        IntStream latin1 = IntStream.concat(IntStream.range(32, 127), IntStream.range(161, 256));
        IntStream.concat(latin1, "–—‘’“”•…€←↑→↓▲▶▼◀★♥♪ⒶⒷ✚⏵⏹".chars())
                .mapToObj(Character::toString)
                .forEach(character -> assertNull(seen.put(picture(character), character), character));
    }

    @Test
    void aWideIconIsDrawnWholeAmongLetters() {
        int start = screen.textWidth(Button.START.icon());
        assertEquals(23, start);
        assertEquals(
                WriteLog.of(s -> {
                            s.text(Button.START.icon(), 0, 0, 7);
                            s.text("go", start + 1, 0, 7);
                        })
                        .art(40, 8),
                WriteLog.of(s -> s.text("⏵go", 0, 0, 7)).art(40, 8));
    }

    @Test
    void anythingElseIsOneBox() {
        assertNotEquals(picture(" "), picture("中"));
        assertEquals(picture("中"), picture("😀"));
        assertEquals(picture("中"), picture("\007"));
    }

    @Test
    void pastedTextIsDrawnAndMeasuredAsIfItWereTyped() {
        Map.of(
                        "i\ti",
                        "i    i",
                        "♥\uFE0F!",
                        "♥!",
                        "❤\uFE0F",
                        "♥",
                        "e\u0301a",
                        "éa",
                        "C\u0327",
                        "Ç",
                        "\u0301z\u030C",
                        "z",
                        "œuf",
                        "oeuf",
                        "\uFEFFa\u200Bb",
                        "ab",
                        "1\u202F−2",
                        "1 -2",
                        "ﬁn",
                        "fin")
                .forEach((pasted, typed) -> {
                    assertEquals(
                            WriteLog.of(s -> s.centredText(typed, 80, 0, 7)).steps,
                            WriteLog.of(s -> s.centredText(pasted, 80, 0, 7)).steps,
                            typed);
                    assertEquals(screen.textWidth(typed), screen.textWidth(pasted), typed);
                });
    }

    @Test
    void anAccentJoinsALetterThatIsCutByTheEdge() {
        Auditor granting = new Auditor(WriteLog.of(s -> s.text("é", 157, 0, 7)).steps, () -> true);
        new Rasteriser(granting).text("e\u0301", 157, 0, 7);
        granting.finish();
    }

    @Test
    void everyAccentedLetterMayBeALetterAndAnAccent() {
        IntStream.range(0xC0, 0x100)
                .mapToObj(Character::toString)
                .forEach(letter ->
                        assertEquals(picture(letter), picture(Normalizer.normalize(letter, Normalizer.Form.NFD))));
    }

    @Test
    void aNoBreakSpaceIsASpace() {
        assertEquals(picture("a b"), picture("a\u00A0b"));
    }

    @Test
    void windowsLineEndsDrawLikeAnyOther() {
        assertEquals(picture("a\nb"), picture("a\r\nb"));
    }

    @Test
    void digitsAreAllOneWidth() {
        IntStream.range(0, 10).forEach(digit -> assertEquals(4, screen.textWidth(Integer.toString(digit))));
    }

    @Test
    void thirtyFourCharactersOfProseFitALine() {
        assertTrue(screen.textWidth("The quick brown fox jumps over the") <= Screen.WIDTH);
    }

    @Test
    void theWidthIsThatOfTheLongestLine() {
        assertEquals(0, screen.textWidth(""));
        assertEquals(14, screen.textWidth("0\n000\n00"));
    }

    private static String picture(String text) {
        return WriteLog.of(s -> s.text(text, 0, 0, 7)).art(16, 16);
    }
}
