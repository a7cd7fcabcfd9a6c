package vblank.host.speaker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sound.sampled.LineUnavailableException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.api.Sound;
import vblank.host.sound.Signal;
import vblank.host.sound.Tape;
import vblank.machine.sound.AudioSink;
import vblank.machine.threads.AudioThread;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SpeakerTest {
    private static final Duration FOR_EVER = Duration.ofDays(1);
    private static final Duration BRIEFLY = Duration.ofMillis(50);

    private final BlockingQueue<String> said = new LinkedBlockingQueue<>();
    private final FakeLine card = new FakeLine();

    @Test
    void withNoDeviceTheGameRunsAndSaysSoOnce() throws InterruptedException {
        assertRunsSilently("No sound device was found", format -> {
            throw new IllegalArgumentException("No line matching");
        });
    }

    @Test
    void aDeviceThatIsPluggedInLaterIsFound() throws InterruptedException {
        var tries = new AtomicInteger();
        BlockingQueue<FakeLine> opened = new LinkedBlockingQueue<>();
        Speaker.Device late = format -> {
            if (tries.incrementAndGet() < 3) throw new IllegalArgumentException("No line matching");
            opened.add(card);
            return card.line;
        };
        try (Speaker speaker = Speaker.open(late, BRIEFLY, said::add)) {
            assertEquals(card, opened.poll(10, TimeUnit.SECONDS));
            play(speaker);
        }
        assertEquals("No sound device was found, so Vblank is running silently.", said.take());
    }

    @Test
    void aBusyDeviceIsReportedOnce() throws InterruptedException {
        assertRunsSilently("The sound device is busy or cannot be opened", format -> {
            throw new LineUnavailableException();
        });
    }

    @Test
    void anUnpluggedDeviceIsReportedOnceAndReleased() throws InterruptedException {
        card.unplugged = true;
        assertRunsSilently("The sound device stopped working", format -> card.line);
        assertTrue(card.closed);
    }

    @Test
    void aDeviceWhoseQueueStaysFullIsReportedOnceAndSoughtAgain() throws InterruptedException {
        BlockingQueue<FakeLine> opened = new LinkedBlockingQueue<>();
        Speaker.Device stuck = format -> {
            var next = new FakeLine();
            opened.add(next);
            return next.line;
        };
        try (Speaker speaker = Speaker.open(stuck, BRIEFLY, said::add)) {
            play(speaker);
            FakeLine first = opened.take();
            opened.take();
            opened.take();
            assertTrue(first.closed);
        }
        assertEquals(List.of("The sound device stopped working, so Vblank is running silently."), List.copyOf(said));
    }

    @Test
    void aDeviceThatIsLostWhilePlayingIsReplacedWithoutAWord() throws InterruptedException {
        var next = new FakeLine();
        Iterator<FakeLine> cards = List.of(card, next).iterator();
        try (Speaker speaker = Speaker.open(format -> cards.next().line, FOR_EVER, said::add)) {
            for (int samples = 500; samples < 3 * LineFeeder.MAX_QUEUED; samples += 500) {
                card.awaitWritten(samples);
                card.advance(500);
            }
            card.unplugged = true;
            card.advance(500);
            play(speaker);
            next.awaitWritten(1);
        }
        assertTrue(card.closed);
        assertEquals(List.of(), List.copyOf(said));
    }

    @Test
    void aDeviceThatIsSlowToOpenHoldsNothingUp() throws InterruptedException {
        var found = new CompletableFuture<FakeLine>();
        try (Speaker speaker = Speaker.open(format -> found.join().line, FOR_EVER, said::add)) {
            play(speaker);
            found.complete(card);
            card.awaitWritten(1);
        }
        assertEquals(0, Signal.peak(card.written()), "old sound must not be played late");
    }

    @ParameterizedTest
    @CsvSource({"1,false,8000", "0.5,false,2000", "7,false,8000", "1,true,0"})
    void soundReachesTheLineAtItsVolumeAndClosingLeavesNothing(double volume, boolean muted, int peak)
            throws InterruptedException {
        try (Speaker speaker = Speaker.open(format -> card.line, FOR_EVER, said::add)) {
            speaker.volume(volume);
            speaker.muted(muted);
            card.awaitWritten(1);
            int silence = card.written().length;
            short[] level = new short[AudioSink.BLOCK];
            Arrays.fill(level, (short) 8000);
            speaker.accept(0, level);
            card.awaitWritten(silence + 700);
        }
        short[] heard = card.written();
        assertEquals(peak, Signal.peak(heard));
        assertEquals(0, heard[heard.length - 1]);
        assertTrue(card.closed);
        assertFalse(card.user.isAlive());
        assertEquals(List.of(), List.copyOf(said));
    }

    @Test
    void aPreviewReachesTheLine() throws InterruptedException {
        try (Speaker speaker = Speaker.open(format -> card.line, FOR_EVER, said::add)) {
            card.awaitWritten(1);
            int silence = card.written().length;
            short[] quiet = new short[AudioSink.BLOCK];
            Arrays.fill(quiet, (short) 2000);
            speaker.previews().accept(0, quiet);
            card.awaitWritten(silence + 700);
        }
        assertEquals(2000, Signal.peak(card.written()));
    }

    private void assertRunsSilently(String why, Speaker.Device device) throws InterruptedException {
        try (Speaker speaker = Speaker.open(device, FOR_EVER, said::add)) {
            assertEquals(why + ", so Vblank is running silently.", said.take());
            play(speaker);
            play(speaker);
        }
        assertEquals(List.of(), List.copyOf(said));
    }

    private static void play(Speaker speaker) {
        try (AudioThread thread = AudioThread.start(List.of(speaker))) {
            Tape.drive(thread, 60, (audio, update) -> assertTrue(audio.play(Sound.saw(440))));
        }
    }
}
