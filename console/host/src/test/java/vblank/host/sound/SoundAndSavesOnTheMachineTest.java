package vblank.host.sound;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Memory;
import vblank.api.Screen;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.cartridge.assets.audio.AudioFile;
import vblank.host.capture.WavRecorder;
import vblank.host.save.SaveStore;
import vblank.host.timeline.Timeline;
import vblank.machine.Setup;
import vblank.machine.Unmetered;
import vblank.machine.model.Beam;
import vblank.machine.threads.AudioThread;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SoundAndSavesOnTheMachineTest {
    @TempDir
    Path home;

    @Test
    void aRecordingIsTheSameHoweverTheRunIsPaced() throws Exception {
        byte[] atOnce = record(60L * Beam.DOTS_PER_REFRESH);
        assertEquals(44 + 60 * 735 * 2, atOnce.length);
        assertArrayEquals(atOnce, record(7_001));

        short[] heard = Tape.render(AudioFile.sound(atOnce, "mix.wav"));
        assertEquals(440, Signal.pitch(Signal.part(heard, 0.05, 0.2)), 0.1);
        assertEquals(880, Signal.pitch(Signal.part(heard, 0.55, 0.65)), 0.1);
    }

    @Test
    void aFaultStopsTheMusic() {
        var tape = new Tape();
        try (AudioThread audio = AudioThread.start(List.of(tape));
                var machine = new ThreadedMachine(new Setup(new Unmetered(new Game(5))).sound(audio), Video.INLINE)) {
            machine.run(30);
            assertTrue(machine.fault().isPresent());
            machine.run(30);
        }
        assertTrue(Signal.peak(Signal.part(tape.samples(), 0, 0.05)) > 1000);
        assertTrue(Signal.peak(Signal.part(tape.samples(), 0.15, 0.25)) < 50);
    }

    @Test
    void saveRamOutlivesTheMachine() {
        for (int boots = 1; boots <= 3; boots++) {
            try (SaveStore save = SaveStore.open(home, "game", Assertions::fail)) {
                var saving = new Timeline.Listener() {
                    @Override
                    public void saved(byte[] before, byte[] after) {
                        save.saveChanged(before, after);
                    }
                };
                Setup setup = new Setup(new Unmetered(new Game(-1))).saveRam(save.ram());
                try (var timeline = new Timeline(setup, List.of(), Video.INLINE, List.of(), saving)) {
                    timeline.advance(3L * Beam.DOTS_PER_REFRESH);
                    assertEquals(boots, timeline.machine().peek(Memory.SAVE));
                }
            }
        }
    }

    private byte[] record(long stride) throws IOException {
        Path file = home.resolve("mix.wav");
        long end = 60L * Beam.DOTS_PER_REFRESH;
        try (WavRecorder wav = WavRecorder.open(file)) {
            try (AudioThread audio = AudioThread.start(List.of(wav));
                    var machine =
                            new ThreadedMachine(new Setup(new Unmetered(new Game(-1))).sound(audio), Video.INLINE)) {
                while (machine.dot() < end) machine.runTo(Math.min(end, machine.dot() + stride));
            }
            wav.commit();
        }
        return Files.readAllBytes(file);
    }

    private static final class Game implements Cartridge {
        private final int crashAt;
        private int updates;

        Game(int crashAt) {
            this.crashAt = crashAt;
        }

        @Override
        public void boot(Console console) {
            console.audio().music(Tune.once("triangle: A4"));
            console.memory().poke(Memory.SAVE, console.memory().peek(Memory.SAVE) + 1);
        }

        @Override
        public void update(Console console) {
            if (++updates == crashAt) throw new IllegalStateException("crash");
            if (updates == 30) console.audio().play(Sound.triangle(880));
        }

        @Override
        public void draw(Screen screen) {
            screen.clear(updates);
        }
    }
}
