package vblank.cartridge.assets.audio;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Bytes;
import vblank.cartridge.assets.Names;
import vblank.machine.sound.Recording;

/** A WAV or OGG file as an effect, which is decoded at once, or as music, which is decoded as it plays. */
public final class AudioFile {
    /** Files that people expect to play, and that are refused by name. */
    public static final List<String> UNSUPPORTED =
            List.of(".mp3", ".mod", ".xm", ".it", ".s3m", ".mid", ".flac", ".m4a", ".opus");

    private static final int MUSIC_SECONDS = 600;

    private AudioFile() {}

    public static Sound sound(byte[] file, String name) throws AssetException {
        if (NotesFile.is(name)) return NotesFile.sound(file, name);
        Recording recording = open(file, name);
        checkLength(recording, Sound.MAX_LENGTH, "a sound", name, "play it with assets().music");
        short[] samples = new short[recording.samples()];
        recording.open().read(0, samples, samples.length);
        int thinning = WavFile.thinning(recording.rate());
        short[] thinned = new short[samples.length / thinning];
        for (int i = 0; i < thinned.length; i++) {
            int sum = 0;
            for (int j = 0; j < thinning; j++) sum += samples[i * thinning + j];
            thinned[i] = (short) (sum / thinning);
        }
        return Sound.samples(thinned, (recording.rate() - 1) / thinning + 1);
    }

    public static Tune music(byte[] file, String name) throws AssetException {
        if (NotesFile.is(name)) return NotesFile.music(file, name);
        Recording recording = open(file, name);
        checkLength(recording, MUSIC_SECONDS, "music", name, "split it");
        if (recording.samples() == 0) {
            throw new AssetException(name + " holds no sound.");
        }
        return Tune.of(recording);
    }

    private static Recording open(byte[] tagged, String name) throws AssetException {
        byte[] file = withoutId3(tagged);
        if (Bytes.hasTag(file, 0, "OggS")) {
            return new OggFile(file, name);
        }
        if (Bytes.hasTag(file, 0, "RIFF") && Bytes.hasTag(file, 8, "WAVE")) {
            return new WavFile(file, name);
        }
        throw new AssetException(name + " is " + describe(file, Names.ending(name))
                + ". Export it as Ogg Vorbis or as a 16-bit PCM WAV file.");
    }

    /** Programs that label music put an ID3 tag before any kind of file. Its size has seven bits in each byte. */
    private static byte[] withoutId3(byte[] file) {
        int start = 0;
        while (Bytes.hasTag(file, start, "ID3") && start + 10 < file.length) {
            int size = 0;
            for (int i = 6; i < 10; i++) size = size << 7 | (file[start + i] & 0x7F);
            boolean footer = (file[start + 5] & 0x10) != 0;
            start += 10 + size + (footer ? 10 : 0);
        }
        return start == 0 || start >= file.length ? file : Arrays.copyOfRange(file, start, file.length);
    }

    private static String describe(byte[] file, String ending) {
        String kind = Bytes.hasTag(file, 0, "ID3") || Bytes.hasTag(file, 0, "\u00FF\u00FB")
                ? ".mp3"
                : Bytes.hasTag(file, 0, "fLaC") ? ".flac" : Bytes.hasTag(file, 0, "Extended Module") ? ".xm" : ending;
        if (UNSUPPORTED.contains(kind)) {
            return "in the " + kind.substring(1).toUpperCase(Locale.ROOT) + " format, which is not supported";
        }
        return file.length == 0 ? "empty" : "not a WAV or OGG file";
    }

    private static void checkLength(Recording recording, int most, String kind, String name, String otherwise)
            throws AssetException {
        if (recording.samples() > (long) most * recording.rate()) {
            throw new AssetException(name + " lasts " + ((recording.samples() - 1) / recording.rate() + 1)
                    + " seconds, and " + kind + " can last " + most + ". Shorten it, or " + otherwise + ".");
        }
    }
}
