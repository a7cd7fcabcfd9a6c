package vblank.host.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.junit.jupiter.api.Test;

class BusyFileTest {
    private int pauses;

    private void replace(boolean windows, int failures, IOException failure) throws IOException {
        new BusyFile(windows, () -> pauses++).replace(() -> {
            if (pauses < failures) {
                throw failure;
            }
        });
    }

    @Test
    void aReaderThatSoonLetsGoIsWaitedFor() throws IOException {
        replace(true, 3, new FileSystemException("a.gif"));
        assertEquals(3, pauses);
    }

    @Test
    void aReaderThatHoldsOnIsNamedAsTheCause() {
        IOException e = assertThrows(
                IOException.class, () -> replace(true, BusyFile.TRIES, new AccessDeniedException("a.gif")));
        assertTrue(e.getMessage().contains("open in another program"), e.getMessage());
    }

    @Test
    void otherFailuresAreNotTriedAgain() {
        assertThrows(NoSuchFileException.class, () -> replace(true, 1, new NoSuchFileException("a.gif")));
        assertThrows(AccessDeniedException.class, () -> replace(false, 1, new AccessDeniedException("a.gif")));
        assertEquals(0, pauses);
    }
}
