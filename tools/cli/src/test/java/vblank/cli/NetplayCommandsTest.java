package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is refused before any socket is opened. PartyIT plays whole games. */
class NetplayCommandsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            host test-card --headless --bind 127.0.0.1 --port 70000  | --port
            host test-card --headless --bind 127.0.0.1 --refreshes 0 | --refreshes
            host test-card --headless --bind my_laptop!              | --bind takes an address
            join slap-ring --headless                                | not a whole link
            """)
    void aMistakeIsNamed(String command, String words) {
        Ran ran = Ran.command((Object[]) command.split(" ", -1));
        assertEquals(Main.BAD_INPUT, ran.status());
        assertTrue(ran.err().contains(words), ran.err());
    }

    @Test
    void aRecordingNeverReplacesTheScript(@TempDir Path folder) throws IOException {
        Path script = Files.writeString(folder.resolve("in.txt"), "5 tap a");
        Ran host = Ran.command(
                "host", "test-card", "--headless", "--bind", "127.0.0.1", "--input", script, "--record", script);
        Ran guest = Ran.command("join", "nowhere", "--headless", "--input", script, "--record", script);
        assertTrue(
                host.err().contains("the input script") && guest.err().contains("the input script"),
                host + " " + guest);
        assertEquals("5 tap a", Files.readString(script));
    }
}
