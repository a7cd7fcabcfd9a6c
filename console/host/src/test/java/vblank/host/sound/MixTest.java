package vblank.host.sound;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.host.sound.Signal.amplitude;
import static vblank.host.sound.Signal.part;
import static vblank.host.sound.Signal.peak;
import static vblank.host.sound.Signal.pitch;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.api.Wave;
import vblank.machine.sound.Effect;
import vblank.machine.sound.SoundChip;
import vblank.machine.threads.AudioThread;

class MixTest {
    @ParameterizedTest
    @EnumSource(names = {"PULSE", "TRIANGLE", "SAW"})
    void aNoteOf440HzMeasures440Hz(Wave wave) {
        assertEquals(440, pitch(part(Tape.render(Sound.of(wave, 440).length(1)), 0.1, 0.9)), 0.02);
    }

    @ParameterizedTest
    @EnumSource(names = {"PULSE", "TRIANGLE", "SAW"})
    void harmonicsTooHighToPlayDoNotFoldBack(Wave wave) {
        short[] note = part(Tape.render(Sound.of(wave, 3520).length(0.3)), 0.05, 0.25);
        for (int harmonic = 7; harmonic <= 12; harmonic++) {
            assertTrue(amplitude(note, 44_100 - 3520 * harmonic) < amplitude(note, 3520) / 3000);
        }
    }

    @Test
    void aQuarterDutyHasNoFourthHarmonicAndNoOffset() {
        short[] note = part(Tape.render(Sound.pulse(200).duty(0.25).length(1)), 0.4, 0.9);
        assertTrue(amplitude(note, 800) < amplitude(note, 400) / 1000);
        assertEquals(0, Signal.mean(note), 2);
    }

    @Test
    void aSlideIsHalfWayInPitchAtHalfTime() {
        short[] slide = Tape.render(Sound.triangle(220).slideTo(880).length(1));
        assertEquals(440, pitch(part(slide, 0.48, 0.52)), 2);
    }

    @Test
    void vibratoMovesThePitchUpAndThenDown() {
        short[] note = Tape.render(Sound.triangle(2000).vibrato(1).length(1));
        assertEquals(2118, pitch(part(note, 0.037, 0.047)), 6);
        assertEquals(1882, pitch(part(note, 0.12, 0.13)), 6);
    }

    @Test
    void theTouchingNotesOfAnEffectSoundAsOne() {
        short[] steps = Tape.render(Effect.of(Tune.once("tempo 600 steps 4\nsaw: A4*20")));
        short[] held = Tape.render(Sound.saw(440).length(0.5).envelope(0, 0.12, 0.7, 0.03));
        // A break between two steps would be off by thousands.
        for (int i = 200; i < 21_000; i++) assertEquals(held[i], steps[i], 20, "sample " + i);
    }

    @Test
    void eachNoteOfAnEffectHasItsOwnPitchVolumeAndSlide() {
        short[] effect = Tape.render(Effect.of(Tune.once("tempo 120 steps 1\ntriangle sustain=1: A4 A5@3 A4>A6 . A4")));
        assertEquals(3, amplitude(part(effect, 0.1, 0.4), 440) / amplitude(part(effect, 0.6, 0.9), 880), 0.05);
        assertEquals(880, pitch(part(effect, 1.24, 1.26)), 5);
        assertEquals(0, peak(part(effect, 1.7, 1.9)));
    }

    @Test
    void aFadeIsHalfAsLoudAtHalfTimeAndEndsInSilence() {
        short[] fade = Tape.render(Sound.triangle(880).length(1).fadeOut());
        double start = amplitude(part(fade, 0, 0.02), 880);
        assertEquals(0.5, amplitude(part(fade, 0.49, 0.51), 880) / start, 0.02);
        assertEquals(0, peak(part(fade, 1.01, 1.09)));
    }

    @Test
    void noiseBrightensWithItsPitch() {
        int rumble = signChanges(Tape.render(Sound.noise(50).length(1)));
        int hiss = signChanges(Tape.render(Sound.noise(16_000).length(1)));
        assertEquals(200, rumble, 50);
        assertEquals(22_050, hiss, 1000);
    }

    @Test
    void aRecordingKeepsItsPitchAndLosesItsOffset() {
        short[] samples = new short[8000];
        for (int i = 0; i < samples.length; i++) samples[i] = (short) (9000 + 8000 * Math.sin(2 * Math.PI * i / 16));
        Sound recording = Sound.samples(samples, 8000);
        short[] heard = part(Tape.render(recording), 0.4, 0.9);
        assertEquals(500, pitch(heard), 0.05);
        assertEquals(0, Signal.mean(heard), 5);
        assertEquals(1000, pitch(part(Tape.render(recording.transpose(12)), 0.3, 0.45)), 0.1);
    }

    @Test
    void aRequestSoundsAtTheSampleOfItsStamp() {
        var tape = new Tape();
        try (AudioThread thread = AudioThread.start(List.of(tape))) {
            SoundChip chip = new SoundChip(() -> 40_000, thread);
            chip.play(Sound.pulse(440));
            chip.sendRequests();
            chip.refreshEnded(1);
        }
        assertEquals(0, peak(Arrays.copyOf(tape.samples(), 981)));
        assertTrue(tape.samples()[981] > 0);
    }

    @Test
    void aLoopKeepsTimeAndATunePlayedOnceEnds() {
        String text = "tempo 120\ntriangle: A4 A5";
        short[] looped = Tape.render(700, (audio, update) -> audio.music(Tune.loop(text)));
        assertEquals(880, pitch(part(looped, 11.27, 11.48)), 0.5);
        assertArrayEquals(part(looped, 1, 1.5), part(looped, 11, 11.5));

        short[] once = Tape.render(60, (audio, update) -> {
            if (update == 0) audio.music(Tune.once(text));
        });
        assertEquals(880, pitch(part(once, 0.27, 0.48)), 0.5);
        assertEquals(0, peak(part(once, 0.8, 1)));
    }

    @Test
    void musicAndEffectsAreTurnedDownAndStoppedApartWithoutAClick() {
        short[] mix = Tape.render(120, (audio, update) -> {
            if (update == 0) audio.music(Tune.loop("triangle decay=0 sustain=1: A2 -*15"));
            if (update == 0) audio.play(Sound.triangle(70).length(9));
            if (update == 31) audio.musicVolume(0.5);
            if (update == 61) audio.stopSounds();
            if (update == 91) audio.stopMusic();
        });
        assertEquals(0.5, amplitude(part(mix, 0.6, 1), 110) / amplitude(part(mix, 0.1, 0.5), 110), 0.01);
        assertTrue(amplitude(part(mix, 0.6, 1), 70) > 5000);
        assertTrue(amplitude(part(mix, 1.1, 1.5), 70) < 10);
        assertTrue(amplitude(part(mix, 1.1, 1.5), 110) > 2000);
        assertEquals(0, peak(part(mix, 1.9, 2)));
        assertTrue(Signal.steepest(mix) < 300);
    }

    @Test
    void aTuneAndTwoEffectsStayBelowTheLimiter() {
        Tune band = Tune.loop("pulse: C5 E5 G5\npulse duty=0.25: E4 G4\ntriangle: C3\ndrums: K H S H");
        short[] mix = Tape.render(120, (audio, update) -> {
            audio.music(band);
            if (update % 15 == 0) audio.play(Sound.pulse(700).fadeOut());
            if (update % 15 == 7) audio.play(Sound.noise(500).fadeOut());
        });
        assertTrue(peak(mix) > 0.4 * 32_767 && peak(mix) < 0.8 * 32_767, "peak " + peak(mix));
    }

    @Test
    void aMixThatIsFarTooLoudIsBentAndNeverWrapsRound() {
        short[] mix = Tape.render(30, (audio, update) -> {
            for (int i = 0; i < 8 && update == 0; i++) audio.play(Sound.triangle(100 + i / 10.0));
        });
        assertTrue(peak(mix) > 30_000 && peak(mix) < 32_767);
        assertTrue(Signal.steepest(mix) < 1500);
    }

    private static int signChanges(short[] samples) {
        int changes = 0;
        for (int i = 1; i < samples.length; i++) {
            if ((samples[i] < 0) != (samples[i - 1] < 0)) changes++;
        }
        return changes;
    }
}
