package vblank.cartridge.source;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SaveDebouncerTest {
    private final List<String> reloads = new ArrayList<>();
    private String file = "old";
    private long now;
    private long loadTakes = 100;
    private Runnable duringLoad = () -> {};
    private final SaveDebouncer<String> saves = new SaveDebouncer<>(() -> file, () -> now);

    @Test
    void stillFilesCauseNoReload() {
        pass(5000);
        assertEquals(List.of(), reloads);
    }

    @Test
    void aSaveIsReportedOnceAndWithinHalfASecondEvenIfTheLoadIsSlow() {
        loadTakes = 350;
        file = "new";
        pass(440);
        assertEquals(List.of("new"), reloads);
        pass(5000);
        assertEquals(List.of("new"), reloads);
    }

    @Test
    void aSaveInTwoWritesIsOneReloadOfTheWholeFile() {
        file = "ne";
        pass(220);
        file = "new";
        pass(5000);
        assertEquals(List.of("new"), reloads);
    }

    @Test
    void aSaveByRenameIsOneReload() {
        file = "missing";
        pass(80);
        file = "new";
        pass(5000);
        assertEquals(List.of("new"), reloads);
    }

    @Test
    void aWriteDuringTheLoadThrowsThatLoadAway() {
        loadTakes = 1000;
        duringLoad = () -> file = "new";
        file = "ne";
        pass(5000);
        assertEquals(List.of("new"), reloads);
    }

    @Test
    void aFileThatComesAndGoesCausesNoReload() {
        file = "old and a temporary file";
        pass(80);
        file = "old";
        pass(5000);
        assertEquals(List.of(), reloads);
    }

    private void pass(long millis) {
        long end = now + millis;
        while (now < end) {
            now += 40;
            saves.poll(this::load).ifPresent(Runnable::run);
        }
    }

    private Runnable load() {
        String read = file;
        duringLoad.run();
        now += loadTakes;
        return () -> reloads.add(read);
    }
}
