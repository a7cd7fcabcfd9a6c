package vblank.host.driving;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import vblank.api.Memory;
import vblank.host.why.FieldChanges;
import vblank.host.why.PixelHistory;
import vblank.host.why.Reply;
import vblank.machine.model.Beam;

class PlayerWhyTest extends WithAPlayer {
    private void play() throws Exception {
        insert(counter(3));
        tapA();
        player.step(machine -> machine.run(300));
    }

    @Test
    void anAnswerLeavesTheRecordingAndTheSaveAsTheyWere() throws Exception {
        play();
        Optional<String> recording = player.recording().join();
        long end = dot();
        Reply pixel = player.why(rerun -> PixelHistory.ask(rerun, 0, 0, rerun.now), part -> {})
                .join();
        assertEquals("Pixel 0, 0 has colour 3", pixel.title());
        assertEquals(recording, player.recording().join());

        Reply change = player.why(rerun -> FieldChanges.ask(rerun, List.of("count"), true), part -> {})
                .join();
        assertEquals(7, change.sightings().get(0).place().orElseThrow().getLineNumber());
        assertTrue(dot() < 4 * Beam.DOTS_PER_REFRESH);
        player.seek(end);
        assertEquals(recording, player.recording().join());
        assertEquals(3, peek(Memory.SAVE));
    }

    @Test
    void aSearchReportsProgressAndAMoveInTimeCancelsIt() throws Exception {
        play();
        long back = dot() - Beam.DOTS_PER_SECOND;
        CompletableFuture<Void> begun = new CompletableFuture<>();
        CompletableFuture<Void> moved = new CompletableFuture<>();
        CompletableFuture<Reply> search = player.why(rerun -> FieldChanges.ask(rerun, List.of("count"), true), part -> {
            if (part > 0) {
                begun.complete(null);
                moved.join();
            }
        });
        begun.join();
        player.seek(back);
        moved.complete(null);
        assertThrows(CancellationException.class, search::join);
        assertEquals(back, dot());
        assertEquals(3, peek(0));
    }

    @Test
    void aQuestionAboutAnEditedRunLeavesTheFiguresTrue() throws Exception {
        play();
        assertTrue(player.redefine(counter(3), running -> true).join());
        for (int refresh = 0; refresh < 40; refresh++) {
            player.step(machine -> machine.run(1));
            player.why(rerun -> PixelHistory.ask(rerun, 0, 0, rerun.now), part -> {})
                    .join();
            assertEquals(60, (double) status.rates().frames(), 5);
        }
    }
}
