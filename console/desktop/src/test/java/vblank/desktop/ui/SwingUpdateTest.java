package vblank.desktop.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SwingUpdateTest {
    private final List<String> order = new ArrayList<>();
    private final CompletableFuture<List<String>> done = new CompletableFuture<>();
    private final SwingUpdate update = new SwingUpdate(this::paint);

    /** The first time, two pictures and then a key arrive while it paints. */
    private void paint() {
        order.add("paint");
        if (order.size() == 1) {
            update.run();
            update.run();
            SwingUtilities.invokeLater(() -> order.add("key"));
        } else {
            done.complete(List.copyOf(order));
        }
    }

    @Test
    @Timeout(60)
    void inputThatArrivesDuringAPaintComesBeforeTheNextAndTheLastPictureIsNotLost() throws Exception {
        update.run();
        assertEquals(List.of("paint", "key", "paint"), done.get());
    }
}
