package vblank.host.sound;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.zip.CRC32;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.api.Audio;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.audio.AudioFile;
import vblank.host.capture.WavRecorder;
import vblank.machine.threads.AudioThread;

/** Java Sound writes the files that are read here, and reads the one that is written. */
class WavTest {
    private static final byte[] SMALL = wav("PCM_SIGNED", 16, 2, 8000, 40);

    @ParameterizedTest
    @CsvSource({
        "PCM_UNSIGNED,8,1,8000", "PCM_SIGNED,16,2,44100", "PCM_SIGNED,24,2,96000",
        "PCM_SIGNED,32,1,22050", "PCM_FLOAT,32,2,48000", "PCM_FLOAT,64,1,352800"
    })
    void everyCommonFormatPlaysAtItsPitchLevelAndLength(String encoding, int bits, int channels, int rate)
            throws AssetException {
        Sound sound = AudioFile.sound(wav(encoding, bits, channels, rate, rate / 5), "a.wav");
        short[] heard = Signal.part(Tape.render(sound), 0.05, 0.19);
        assertEquals(0.2, sound.length(), 1e-4);
        assertEquals(440, Signal.pitch(heard), 0.1);
        assertEquals(5000, Signal.amplitude(heard, 440), 100);
    }

    @Test
    void extraPartsAndAnUnknownLengthAreAccepted() throws AssetException {
        ByteBuffer file = ByteBuffer.allocate(SMALL.length + 12).order(ByteOrder.LITTLE_ENDIAN);
        file.put(SMALL, 0, 12)
                .put("LIST".getBytes(StandardCharsets.US_ASCII))
                .putInt(3)
                .putInt(0);
        file.put(SMALL, 12, SMALL.length - 12).putInt(52, -1);
        assertEquals(AudioFile.sound(SMALL, "a.wav"), AudioFile.sound(file.array(), "a.wav"));
    }

    @Test
    void whatCannotBePlayedIsRefusedByNameWithACure() {
        assertRefused("a.wav is empty. Export it as Ogg Vorbis or as a 16-bit PCM WAV file", new byte[0]);
        assertRefused("a.wav is in the MP3 format", "ID3 and so on".getBytes(StandardCharsets.US_ASCII));
        assertRefused("a.wav is cut short", Arrays.copyOf(SMALL, 60));
        assertRefused("a.wav is compressed", wav("ULAW", 8, 1, 8000, 40));
        assertRefused("a.wav lasts 61 seconds", wav("PCM_SIGNED", 16, 1, 100, 6001));
    }

    @Property(seed = "4", tries = 3000)
    void anyDamageLeavesASoundOrAClearRefusal(
            @ForAll @Size(max = 4) Map<@IntRange(max = 47) Integer, Byte> damage,
            @ForAll @IntRange(min = -600, max = 204) int cut) {
        byte[] file = SMALL.clone();
        damage.forEach((at, value) -> file[at] = value);
        try {
            Sound sound = AudioFile.sound(Arrays.copyOf(file, file.length - Math.max(0, cut)), "a.wav");
            assertTrue(sound.sampleCount() <= file.length);
        } catch (AssetException | IllegalArgumentException e) {
            assertTrue(e.getMessage().matches("a\\.wav .+\\. (Export|Shorten) it.+"), e.getMessage());
        }
    }

    @Test
    void aRecordingHolds735SamplesARefreshAndIsTheSameOnEveryComputer(@TempDir Path folder) throws Exception {
        Tune tune = Tune.loop("pulse duty=0.25: C5 E5\nsaw: G4\ntriangle: C3 -\ndrums: K H S");
        Sound recording = Sound.samples(new short[] {0, 9000, -20_000, 4000}, 100);
        ObjIntConsumer<Audio> game = (audio, update) -> {
            audio.music(tune);
            if (update % 20 == 0) audio.play(recording.slideTo("G5").fadeOut());
        };
        Path file = folder.resolve("mix.wav");
        try (WavRecorder wav = WavRecorder.open(file)) {
            try (AudioThread thread = AudioThread.start(List.of(wav))) {
                Tape.drive(thread, 90, game);
            }
            wav.commit();
        }
        try (AudioInputStream in = AudioSystem.getAudioInputStream(file.toFile())) {
            assertTrue(in.getFormat().matches(new AudioFormat(44_100, 16, 1, true, false)));
            assertEquals(90 * 735, in.getFrameLength());
            short[] samples = new short[90 * 735];
            ByteBuffer.wrap(in.readAllBytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer()
                    .get(samples);
            assertArrayEquals(Tape.render(90, game), samples);
        }
        var crc = new CRC32();
        crc.update(Files.readAllBytes(file));
        assertEquals(2_320_020_807L, crc.getValue(), "changes only when the chip is meant to sound different");
    }

    private static void assertRefused(String start, byte[] file) {
        String message = assertThrows(AssetException.class, () -> AudioFile.sound(file, "a.wav"))
                .getMessage();
        assertTrue(message.startsWith(start), message);
    }

    /** A 440 Hz sine of amplitude 10,000. */
    private static byte[] wav(String encoding, int bits, int channels, int rate, int frames) {
        ByteBuffer pcm = ByteBuffer.allocate(2 * channels * frames).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < frames; i++) {
            for (int c = 0; c < channels; c++) pcm.putShort((short) (10_000 * Math.sin(2 * Math.PI * 440 * i / rate)));
        }
        var source = new AudioInputStream(
                new ByteArrayInputStream(pcm.array()), new AudioFormat(rate, 16, channels, true, false), frames);
        var format = new AudioFormat(
                new AudioFormat.Encoding(encoding), rate, bits, channels, channels * bits / 8, rate, false);
        var out = new ByteArrayOutputStream();
        try (AudioInputStream converted = AudioSystem.getAudioInputStream(format, source)) {
            AudioSystem.write(new AudioInputStream(converted, format, frames), AudioFileFormat.Type.WAVE, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }
}
