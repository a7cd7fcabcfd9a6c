package vblank.host.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.host.sound.Signal.amplitude;
import static vblank.host.sound.Signal.part;
import static vblank.host.sound.Signal.peak;
import static vblank.host.sound.Signal.pitch;
import static vblank.host.sound.Signal.steepest;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.Test;
import vblank.api.Audio;
import vblank.api.Sound;
import vblank.api.Voice;

class VoiceTest {
    /** A second of a voice that starts in the first update, and is steered in each. */
    private static short[] hold(Sound sound, ObjIntConsumer<Voice> steer) {
        List<Voice> voice = new ArrayList<>();
        return Tape.render(60, (audio, update) -> {
            if (update == 0) voice.add(audio.start(sound));
            steer.accept(voice.get(0), update);
        });
    }

    @Test
    void anEngineHumSteeredInEveryUpdateKeepsItsPitch() {
        short[] hum = hold(Sound.triangle(100), (voice, update) -> voice.pitch(100));
        assertEquals(100, pitch(part(hum, 0.5, 1)), 0.01);
    }

    @Test
    void bendingFadingAndStoppingDoNotClick() {
        short[] mix = hold(Sound.triangle(100), (voice, update) -> {
            if (update == 15) voice.pitch(200);
            if (update == 31) voice.volume(0.5);
            if (update == 46) voice.stop();
        });
        assertEquals(200, pitch(part(mix, 0.3, 0.5)), 0.1);
        assertEquals(0.5, amplitude(part(mix, 0.6, 0.75), 200) / amplitude(part(mix, 0.35, 0.5), 200), 0.01);
        assertTrue(peak(part(mix, 0.9, 1)) < 10);
        assertTrue(steepest(part(mix, 0.01, 1)) < 1.5 * steepest(part(mix, 0.3, 0.5)));
    }

    @Test
    void aSlideEndsAtItsPitchAndARecordingLoops() {
        assertEquals(400, pitch(part(hold(Sound.triangle(100).slideTo(400), (voice, update) -> {}), 0.3, 1)), 0.1);
        Sound cycle = Sound.samples(new short[] {0, 9000, 0, -9000}, 1000);
        assertEquals(250, pitch(part(hold(cycle, (voice, update) -> {}), 0.5, 1)), 0.1);
    }

    @Test
    void oneVoiceTooManyStopsTheOldestAndStopSoundsStopsAll() {
        short[] mix = Tape.render(60, (audio, update) -> {
            if (update <= Audio.VOICES)
                audio.start(Sound.triangle(1000 + 100 * update)).volume(0.3);
            if (update == 40) audio.stopSounds();
        });
        for (int i = 0; i <= Audio.VOICES; i++) {
            assertEquals(i != 0, amplitude(part(mix, 0.2, 0.6), 1000 + 100 * i) > 100, "voice " + i);
        }
        assertTrue(peak(part(mix, 0.9, 1)) < 10);
    }
}
