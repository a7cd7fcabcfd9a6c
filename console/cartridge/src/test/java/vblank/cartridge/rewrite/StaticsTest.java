package vblank.cartridge.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StaticsTest {
    @Test
    void everyRuntimeClassWithAChangingStaticFieldIsInSnapshots() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/java/vblank/cartridge/runtime"))) {
            for (Path file : files.toList()) {
                boolean changing = Files.readAllLines(file).stream()
                        .anyMatch(line ->
                                line.matches("\\s*(\\w+ )?static (?!final)[^(]*(=.*|;)") && !line.startsWith("import"));
                String name = file.getFileName().toString().replace(".java", "");
                // These two hold who is watching the game, which is no part of the game's state.
                boolean watcher = name.equals("ProfileHooks") || name.equals("TraceHooks");
                assertEquals(changing && !watcher, Statics.RUNTIME_STATE.contains(name), name);
            }
        }
    }
}
