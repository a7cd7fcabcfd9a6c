package vblank.host.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import vblank.api.Audio;
import vblank.api.Sound;
import vblank.machine.model.Beam;
import vblank.machine.sound.AudioSink;
import vblank.machine.sound.SoundChip;
import vblank.machine.threads.AudioThread;

/** A sink that keeps what it hears, and a stand-in for the machine that makes one update a refresh. */
public class Tape implements AudioSink {
    final List<short[]> blocks = new ArrayList<>();

    static short[] render(Sound sound) {
        return render((int) (sound.length() * 60) + 6, (audio, update) -> {
            if (update == 0) audio.play(sound);
        });
    }

    static short[] render(int refreshes, ObjIntConsumer<Audio> game) {
        var tape = new Tape();
        try (AudioThread thread = AudioThread.start(List.of(tape))) {
            drive(thread, refreshes, game);
        }
        return tape.samples();
    }

    public static void drive(AudioThread thread, int refreshes, ObjIntConsumer<Audio> game) {
        long[] dot = {0};
        SoundChip chip = new SoundChip(() -> dot[0], thread);
        for (int refresh = 0; refresh < refreshes; refresh++) {
            dot[0] = (long) refresh * Beam.DOTS_PER_REFRESH;
            game.accept(chip, refresh);
            chip.sendRequests();
            chip.refreshEnded(refresh);
        }
    }

    short[] samples() {
        short[] all = new short[blocks.size() * BLOCK];
        for (int i = 0; i < blocks.size(); i++) System.arraycopy(blocks.get(i), 0, all, i * BLOCK, BLOCK);
        return all;
    }

    @Override
    public void accept(long refresh, short[] samples) {
        blocks.add(samples.clone());
    }

    @Override
    public boolean needsEveryRefresh() {
        return true;
    }
}
