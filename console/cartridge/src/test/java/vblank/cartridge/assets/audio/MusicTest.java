package vblank.cartridge.assets.audio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.cartridge.assets.TestFiles;
import vblank.machine.model.Beam;
import vblank.machine.sound.AudioSink;
import vblank.machine.sound.Mixer;
import vblank.machine.sound.Recording;
import vblank.machine.sound.SoundChip;

class MusicTest {
    private static final int SAMPLES = 11_025;

    private final TestFiles files = new TestFiles();
    private final Tune tone = files.assets().music("tone");
    private final short[] heard = new short[120 * AudioSink.BLOCK];
    private final Mixer mixer = new Mixer(List.of(new AudioSink() {
        @Override
        public void accept(long refresh, short[] samples) {
            System.arraycopy(samples, 0, heard, (int) refresh * BLOCK, BLOCK);
        }

        @Override
        public boolean needsEveryRefresh() {
            return true;
        }
    }));
    private long refresh;
    private final SoundChip chip = new SoundChip(() -> refresh * Beam.DOTS_PER_REFRESH, mixer);

    @Test
    void anOggEffectHasExactlyTheSamplesThatWereEncoded() {
        Sound sound = files.assets().sound("tone");
        assertEquals(SAMPLES, sound.sampleCount());
        for (int i = 0; i < SAMPLES; i++) {
            assertEquals(10_000 * Math.sin(2 * Math.PI * 440 * i / 22_050), sound.sample(i), 700, "sample " + i);
        }
    }

    @Test
    void filesOfNotesAreAnEffectAndALoopingTune() {
        files.with("jump.sfx", "\uFEFFtempo 600\r\nsteps 4\r\npulse: C4>C5 - - -\r\n")
                .with("Theme.TUNE", "saw: C4 E4~");
        assertEquals(0.1, files.assets().sound("jump").length(), 1e-9);
        assertEquals(Tune.loop("saw: C4 E4~"), files.assets().music("theme"));
    }

    @Test
    void aMistakeInAFileOfNotesNamesItsPlace() {
        files.with("theme.tune", "saw: C4\n H4").with("long.sfx", "tempo 20\nsaw: C4*50");
        files.assertFault(assets -> assets.music("theme"), "theme.tune, line 2, column 2");
        files.assertFault(assets -> assets.sound("long"), "long.sfx lasts 75 seconds");
    }

    @Test
    void aDecoderGivesTheSameSamplesInAnyOrder() {
        Sound whole = files.assets().sound("tone");
        Recording.Decoder decoder = ((Recording) tone.recording().orElseThrow()).open();
        short[] one = new short[1];
        new Random(1).ints(200, 0, SAMPLES).forEach(at -> {
            decoder.read(at, one, 1);
            assertEquals(whole.sample(at), one[0]);
        });
    }

    @Test
    void musicLoopsWithoutAGapAndSurvivesStopSoundsAndBeingAskedForAgain() {
        chip.music(tone);
        runTo(41);
        chip.stopSounds();
        chip.music(tone);
        runTo(120);
        assertTone(1, 120, 4000);
    }

    @Test
    void musicKeepsItsPlaceWhenTheMixerSkipsAndFollowsTheVolume() {
        chip.music(tone);
        chip.musicVolume(0.5);
        runTo(5);
        refresh = 77;
        mixer.skipTo(refresh * Beam.DOTS_PER_REFRESH);
        runTo(100);
        assertTone(77, 100, 2000);
    }

    @Test
    void musicPlayedOnceOrStoppedFallsSilent() {
        chip.music(tone.once());
        runTo(29);
        assertTrue(chip.musicPlaying());
        runTo(60);
        assertFalse(chip.musicPlaying());
        chip.music(tone);
        runTo(70);
        chip.stopMusic();
        runTo(120);
        assertTone(31, 60, 0);
        assertTone(61, 70, 4000);
        assertTone(71, 120, 0);
    }

    @Test
    void aCartridgesOwnRecordingNeverReachesTheMixer() {
        assertThrows(IllegalArgumentException.class, () -> chip.music(Tune.of(() -> 1)));
    }

    @Test
    void wavMusicMayLastTenMinutesAndAnEffectOne() {
        assertEquals(600, files.with("a.wav", silence(600)).assets().music("a").length());
        files.assertFault(assets -> assets.sound("a"), "a.wav lasts 600 seconds", "assets().music");
        files.with("a.wav", silence(601)).assertFault(assets -> assets.music("a"), "music can last 600");
    }

    @ParameterizedTest
    @ValueSource(strings = {"MP3", "MOD", "XM"})
    void otherKindsAreRefusedByName(String kind) {
        files.with("a." + kind, "music")
                .assertFault(assets -> assets.music("a"), "in the " + kind + " format", "Export it as Ogg Vorbis");
    }

    @Test
    void aDamagedOggIsAFaultWhenItIsLoaded() {
        byte[] file = files.read("tone.ogg");
        files.with("a.ogg", Arrays.copyOf(file, file.length - 1))
                .assertFault(assets -> assets.music("a"), "a.ogg is damaged: it ends too soon");
        file[file.length - 9] ^= 1;
        files.assertFault(assets -> assets.music("tone"), "tone.ogg is damaged: a checksum is wrong");
    }

    private void runTo(long end) {
        chip.sendRequests();
        for (; refresh < end; refresh++) {
            chip.refreshEnded(refresh);
        }
    }

    private void assertTone(int from, int to, double amplitude) {
        for (int i = from * AudioSink.BLOCK; i < to * AudioSink.BLOCK; i++) {
            assertEquals(
                    amplitude * Math.sin(2 * Math.PI * 440 * i / 44_100), heard[i], 50 + amplitude / 12, "sample " + i);
        }
    }

    /** At 100 samples a second. */
    private static byte[] silence(int seconds) {
        ByteBuffer wav = ByteBuffer.allocate(44 + 100 * seconds).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF....WAVEfmt ".getBytes(UTF_8))
                .putInt(16)
                .putInt(0x10001)
                .putInt(100)
                .putInt(100)
                .putInt(0x80001);
        return wav.put("data".getBytes(UTF_8)).putInt(100 * seconds).array();
    }
}
