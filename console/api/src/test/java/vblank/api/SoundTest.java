package vblank.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundTest {
    @ParameterizedTest
    @CsvSource({"A4,440", "a5,880", "C4,261.63", "F#3,185", "Gb3,185", "bb5,932.33", "B3,246.94", "' C0 ',16.35"})
    void notesHaveTheirStandardPitches(String note, double hertz) {
        assertEquals(hertz, Sound.hertz(note), 0.01);
    }

    @Test
    void soundsMadeTheSameWayAreEqual() {
        assertEquals(Sound.pulse("A4").volume(0), Sound.pulse(440).volume(-0.0));
        assertEquals(
                Sound.pulse("A4").volume(0).hashCode(),
                Sound.pulse(440).volume(-0.0).hashCode());
        assertEquals(Sound.samples(new short[] {1, 2}, 8000), Sound.samples(new short[] {1, 2}, 8000));
    }

    @Test
    void everyPartOfASoundCountsInEquality() {
        Sound beep = Sound.pulse(440);
        for (Sound other : List.of(
                Sound.saw(440),
                beep.pitch(441),
                beep.slideTo(880),
                beep.length(1),
                beep.fadeOut(),
                beep.volume(0.5),
                beep.duty(0.25))) {
            assertNotEquals(beep, other);
        }
        assertNotEquals(Sound.samples(new short[] {0, 31}, 8000), Sound.samples(new short[] {1, 0}, 8000));
    }

    @Test
    void transposingKeepsTheIntervalOfASlide() {
        Sound higher = Sound.saw(200).slideTo(300).transpose(12);
        assertEquals(400, higher.pitch(), 1e-9);
        assertEquals(600, higher.endPitch(), 1e-9);
    }

    @Test
    void aRecordingKeepsItsOwnCopyAndLastsLongerWhenLower() {
        short[] samples = new short[4000];
        Sound recording = Sound.samples(samples, 8000);
        samples[0] = 9;
        assertEquals(0, recording.sample(0));
        assertEquals(0.5, recording.length(), 1e-9);
        assertEquals(1, recording.transpose(-12).length(), 1e-9);
        assertEquals(0.1, recording.length(0.1).length());
    }

    @Test
    void anEnvelopeRisesDecaysHoldsAndFades() {
        var envelope = new Envelope(1, 1, 0.5, 2);
        assertEquals(0.5, envelope.level(0.5, 10));
        assertEquals(0.75, envelope.level(1.5, 10));
        assertEquals(0.5, envelope.level(5, 10));
        assertEquals(0.25, envelope.level(9, 10));
        assertEquals(0.25, Sound.saw(100).fadeOut().envelope().level(3, 4));
    }

    @Test
    void aValueOutOfRangeIsRefusedWithTheRange() {
        assertRefused(
                "A length in seconds must be from 0 to 60, not 200",
                () -> Sound.saw(440).length(200));
        assertRefused("A pitch in Hz must be from 8 to 16000, not NaN", () -> Sound.saw(Double.NaN));
        assertRefused("\"H4\" is not a note", () -> Sound.saw("H4"));
        assertRefused("Only a pulse has a duty", () -> Sound.saw(440).duty(0.3));
        assertRefused("The number of samples must be from 0 to 60,", () -> Sound.samples(new short[61], 1));
    }

    private static void assertRefused(String start, Executable mistake) {
        String message = assertThrows(IllegalArgumentException.class, mistake).getMessage();
        assertTrue(message.startsWith(start), message);
    }
}
