package vblank.host.sound;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.host.sound.Signal.amplitude;
import static vblank.host.sound.Signal.part;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import vblank.api.Audio;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.machine.sound.SoundChip;
import vblank.machine.sound.SoundOutput;
import vblank.machine.threads.AudioThread;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SoundChipTest {
    private static final Sound BEEP = Sound.pulse(440);
    private static final Tune JINGLE = Tune.once("saw: C4 E4");

    @Test
    void tenEqualRequestsInOneUpdateRenderAsOneAtTheLoudestVolume() {
        short[] ten = Tape.render(20, (audio, update) -> {
            for (int i = 0; i < 10 && update == 0; i++) audio.play(Sound.pulse(440), i == 4 ? 0.9 : 0.3);
        });
        short[] one = Tape.render(20, (audio, update) -> {
            if (update == 0) audio.play(BEEP, 0.9);
        });
        assertTrue(Signal.peak(one) > 1000);
        assertArrayEquals(one, ten);
    }

    @Test
    void equalRequestsInDifferentUpdatesAreBothHeard() {
        Sound note = Sound.triangle(600).length(1); // Ten whole cycles a refresh, so the two add up.
        short[] twice = Tape.render(30, (audio, update) -> {
            if (update < 2) audio.play(note);
        });
        double once = amplitude(part(Tape.render(note), 0.1, 0.4), 600);
        assertEquals(2, amplitude(part(twice, 0.1, 0.4), 600) / once, 0.01);
    }

    @Test
    void withEveryChannelBusyTheEffectNearestItsEndGivesWay() {
        short[] mix = Tape.render(30, (audio, update) -> {
            if (update > Audio.CHANNELS) return;
            audio.play(Sound.triangle(1000 + 100 * update).length(update == 3 ? 1 : 2), 0.3);
        });
        for (int i = 0; i <= Audio.CHANNELS; i++) {
            assertEquals(i != 3, amplitude(part(mix, 0.2, 0.5), 1000 + 100 * i) > 100, "effect " + i);
        }
    }

    @Test
    void aFullQueueRefusesCountsStillMergesAndDrains() {
        var chip = new SoundChip(() -> 0, SoundOutput.NONE);
        for (int i = 0; i < Audio.QUEUE_SIZE; i++) assertTrue(chip.play(BEEP.transpose(i)));
        assertFalse(chip.play(Sound.saw(100)));
        assertTrue(chip.play(BEEP));
        assertEquals(1, chip.refused());
        assertEquals(1, chip.merged());
        chip.sendRequests();
        assertTrue(chip.play(Sound.saw(100)));
    }

    @Test
    void aTunePlayedOnceIsPlayingForItsLength() {
        long[] dot = {5};
        var chip = new SoundChip(() -> dot[0], SoundOutput.NONE);
        assertFalse(chip.musicPlaying());
        chip.music(JINGLE);
        assertTrue(chip.musicPlaying());
        dot[0] = 100;
        chip.sendRequests();
        dot[0] = 900_099;
        assertTrue(chip.musicPlaying());
        dot[0]++;
        assertFalse(chip.musicPlaying());
    }

    @Test
    void aStuckSpeakerHoldsNothingUpAndChangesNoAnswer() {
        List<Boolean> unheard = new ArrayList<>();
        try (AudioThread nobody = AudioThread.start(List.of())) {
            Tape.drive(nobody, 200, busyGame(unheard));
        }
        List<Boolean> heard = new ArrayList<>();
        var stuck = new StuckTape(false);
        try (AudioThread thread = AudioThread.start(List.of(stuck))) {
            Tape.drive(thread, 200, busyGame(heard));
            stuck.release.complete(null);
        }
        assertTrue(unheard.contains(false));
        assertEquals(unheard, heard);
        assertTrue(stuck.blocks.size() < 200);
    }

    @Test
    void aRecordingIsTheSameWhenTheAudioThreadFallsFarBehind() throws InterruptedException {
        var stuck = new StuckTape(true);
        try (AudioThread thread = AudioThread.start(List.of(stuck))) {
            var cpu = new Thread(() -> Tape.drive(thread, 200, busyGame(new ArrayList<>())));
            cpu.start();
            while (cpu.isAlive() && cpu.getState() != Thread.State.TIMED_WAITING) Thread.onSpinWait();
            stuck.release.complete(null);
            cpu.join();
        }
        assertEquals(200, stuck.blocks.size());
        assertArrayEquals(Tape.render(200, busyGame(new ArrayList<>())), stuck.samples());
    }

    @Test
    void mixingHasItsOwnThreadWhichEndsOnClosing() {
        var tape = new StuckTape(true);
        tape.release.complete(null);
        try (AudioThread thread = AudioThread.start(List.of(tape))) {
            Tape.drive(thread, 1, (audio, update) -> audio.play(BEEP));
        }
        assertNotSame(Thread.currentThread(), tape.caller);
        assertFalse(tape.caller.isAlive());
    }

    @Test
    void closingIsNoticedWhenASinkUsesUpTheWakeUp() {
        Thread closer = Thread.currentThread();
        var entered = new AtomicBoolean();
        var tape = new Tape() {
            @Override
            public void accept(long refresh, short[] samples) {
                entered.set(true);
                while (closer.getState() != Thread.State.WAITING) Thread.onSpinWait();
                LockSupport.parkNanos(1);
                super.accept(refresh, samples);
            }
        };
        try (AudioThread thread = AudioThread.start(List.of(tape))) {
            Tape.drive(thread, 1, (audio, update) -> {});
            while (!entered.get()) Thread.onSpinWait();
        }
        assertEquals(1, tape.blocks.size());
    }

    @Test
    void playingAllocatesNothingOnceWarm() {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Sound again = Sound.pulse(440);
        long least = Long.MAX_VALUE;
        try (AudioThread thread = AudioThread.start(List.of(new Tape()))) {
            SoundChip chip = new SoundChip(() -> 0, thread);
            for (int round = 0; round < 5; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < 1000; i++) {
                    chip.play(BEEP);
                    chip.play(again, 0.5);
                    chip.sendRequests();
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
        }
        assertEquals(0, least);
    }

    private static ObjIntConsumer<Audio> busyGame(List<Boolean> answers) {
        return (audio, update) -> {
            answers.add(audio.musicPlaying());
            if (update % 50 == 0) audio.music(JINGLE);
            for (int i = 0; i < update % 40; i++) answers.add(audio.play(Sound.saw(100 + 10 * i + update)));
        };
    }

    private static final class StuckTape extends Tape {
        final CompletableFuture<Void> release = new CompletableFuture<>();
        private final boolean needsEveryRefresh;
        Thread caller;

        StuckTape(boolean needsEveryRefresh) {
            this.needsEveryRefresh = needsEveryRefresh;
        }

        @Override
        public void accept(long refresh, short[] samples) {
            caller = Thread.currentThread();
            release.join();
            super.accept(refresh, samples);
        }

        @Override
        public boolean needsEveryRefresh() {
            return needsEveryRefresh;
        }
    }
}
