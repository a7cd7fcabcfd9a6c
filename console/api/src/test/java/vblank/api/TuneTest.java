package vblank.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuneTest {
    @Test
    void aDashHoldsAndADotRests() {
        Tune tune = Tune.once("tempo 60 steps 2\nsaw: A4 - - . | A5 .");
        List<Tune.Note> notes = tune.voices().get(0);
        assertEquals(3, tune.length());
        assertEquals(List.of(0.0, 2.0), notes.stream().map(Tune.Note::start).toList());
        assertEquals(
                List.of(1.5, 0.5), notes.stream().map(n -> n.sound().length()).toList());
        assertEquals(
                List.of(440.0, 880.0),
                notes.stream().map(n -> n.sound().pitch()).toList());
    }

    @Test
    void optionsShapeEveryNoteOfTheirVoice() {
        Tune tune = Tune.once("pulse duty=.25 volume = 0.5 attack=0.1 decay=0.2 sustain=0.3 release=0.4: A4");
        Sound expected = Sound.pulse(440).duty(0.25).volume(0.5).envelope(0.1, 0.2, 0.3, 0.4);
        assertEquals(expected.length(0.25), tune.voices().get(0).get(0).sound());
    }

    @Test
    void marksGiveANoteASlideVibratoAndAVolume() {
        List<Tune.Note> notes =
                Tune.once("saw volume=0.9: A4>A5~@5 - A4").voices().get(0);
        Sound marked = notes.get(0).sound();
        assertEquals(
                List.of(440.0, 880.0, 0.4, 0.5),
                List.of(marked.pitch(), marked.endPitch(), marked.vibrato(), marked.length()));
        assertEquals(0.5, marked.volume(), 1e-12);
        assertEquals(
                Tune.once("saw volume=0.9: A4").voices().get(0).get(0).sound(),
                notes.get(1).sound());
        assertEquals(Tune.loop("drums volume=0: K K"), Tune.loop("drums: K@0*2"));
    }

    @Test
    void theNameOfAWaveChangesTheNotesAfterIt() {
        List<Tune.Note> notes =
                Tune.once("pulse duty=0.25: C4 Noise C4 - pulse C4").voices().get(0);
        assertEquals(Wave.NOISE, notes.get(1).sound().wave());
        assertEquals(notes.get(0).sound(), notes.get(2).sound());
    }

    @ParameterizedTest
    @CsvSource({
        "saw: C4 -@5, straight after",
        "saw: [C4]~, straight after",
        "saw: C4>, must follow",
        "saw: C4@10, 0 to 9",
        "drums: K~, only a volume"
    })
    void aMisplacedMarkIsExplained(String text, String advice) {
        String message = assertThrows(IllegalArgumentException.class, () -> Tune.once(text))
                .getMessage();
        assertTrue(message.contains(advice), message);
    }

    @Test
    void whatAWordProcessorMakesOfHoldsAndRestsStillReads() {
        assertEquals(Tune.loop("saw: C4 - - - . . ."), Tune.loop("saw: C4 \u2013 \u2014\u2212 \u2026"));
    }

    @Test
    void aMistakeHasNoCauseForAFaultToPrintAgain() {
        assertNull(assertThrows(IllegalArgumentException.class, () -> Tune.loop("saw: H4"))
                .getCause());
    }

    @Test
    void groupsRepeatAndNest() {
        assertEquals(Tune.loop("saw: C4 E4 E4 C4 E4 E4 - - -"), Tune.loop("saw: [C4 E4*2]*2 -*3"));
    }

    @Test
    void aShortVoiceRepeatsOnlyInALoop() {
        String text = "saw: C4*8\ndrums: K .";
        assertEquals(4, Tune.loop(text).voices().get(1).size());
        assertEquals(1, Tune.once(text).voices().get(1).size());
        assertNotEquals(Tune.loop("saw: C4"), Tune.once("saw: C4"));
    }

    @Test
    void untidyTextReadsLikeTidyText() {
        assertEquals(
                Tune.loop("tempo 90\ntriangle: C#4 - - . Bb3"),
                Tune.loop("\uFEFF# intro: slow\r\n TEMPO:\t90 \r\n\r\nTRIANGLE :c#4--.|  # held\r\n\u00a0BB3\r\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ''                        ; 1; 1 ; There is no voice
            C4 E4                     ; 1; 1 ; Name a voice
            saw: C4/  E4 H4           ; 2; 6 ; "H4" is not a note
            flute: C4                 ; 1; 1 ; "flute" is not a voice
            saw volume=3: C4          ; 1; 5 ; A volume must be from 0 to 1, not 3
            saw volume=0,5: C4        ; 1; 12; Expected a number
            saw loud: C4              ; 1; 5 ; Write an option as name=value
            saw: - C4                 ; 1; 6 ; There is no note before
            saw: C4 [E4/pulse: C4     ; 1; 9 ; This [ has no ]
            saw: C4]                  ; 1; 8 ; This ] has no [
            saw: [C4*4000]*4000       ; 1; 16; A voice can have at most 4096 steps
            saw: C4*                  ; 1; 8 ; A number must follow
            saw:/pulse: C4            ; 1; 1 ; This voice has no notes
            saw: C4/tempo 90          ; 2; 1 ; Put tempo above
            tempo 0                   ; 1; 7 ; The tempo must be from 20 to 600
            drums: K C4               ; 1; 10; "C4" is not a drum
            """)
    void aMistakeIsNamedWithItsLineAndColumn(String text, int line, int column, String words) {
        String message = refusal(text.replace('/', '\n'));
        assertTrue(message.startsWith("Tune, line " + line + ", column " + column + ": " + words), message);
    }

    @Test
    void aTuneIsBoundedInSize() {
        assertTrue(refusal("saw: C4\n".repeat(7)).contains("line 7, column 1: A tune can have at most 6 voices"));
        assertTrue(refusal("saw: C4" + " ".repeat(40_000)).contains("32768"));
        assertTrue(refusal("saw: " + "[".repeat(30_000)).contains("has no ]"));
    }

    @Property(seed = "4", tries = 2000)
    @StatisticsReport(onFailureOnly = true)
    void anyTextIsATuneOrIsRefusedWithAPlace(@ForAll("notation") String text) {
        boolean accepted = true;
        try {
            Tune tune = Tune.loop(text);
            for (List<Tune.Note> voice : tune.voices()) {
                double before = -1;
                for (Tune.Note note : voice) {
                    assertTrue(before < note.start() && note.start() < tune.length());
                    before = note.start();
                }
            }
        } catch (IllegalArgumentException e) {
            assertTrue(e.getMessage().matches("(?s)Tune, line \\d+, column \\d+: [A-Z\"].{10,}"), e.getMessage());
            assertFalse(e.getMessage().contains("For input string"), "the words of the JDK");
            accepted = false;
        }
        Statistics.collect(accepted);
        Statistics.coverage(seen -> seen.check(true).percentage(share -> share > 10));
    }

    @Provide
    Arbitrary<String> notation() {
        Arbitrary<String> good = Arbitraries.of("C4", "f#2", "B#9", "Cb0", "-", ".", "|", "\n", "*3", "[A4 .]");
        Arbitrary<String> odd = Arbitraries.of(
                "[", "]", "*", ":", "=", "#", "\nsaw", "\ndrums:", "K", "duty", "0.5", "4096", "9999999999", "tempo");
        Arbitrary<String> word = Arbitraries.oneOf(
                good, good, good, good, odd, Arbitraries.strings().ofMaxLength(3));
        return Arbitraries.of("", "pulse: C4 ", "tempo 20 steps 1\nnoise: C4 ", "pulse ")
                .flatMap(start -> word.list().ofMaxSize(12).map(words -> start + String.join(" ", words)));
    }

    private static String refusal(String text) {
        return assertThrows(IllegalArgumentException.class, () -> Tune.loop(text))
                .getMessage();
    }
}
