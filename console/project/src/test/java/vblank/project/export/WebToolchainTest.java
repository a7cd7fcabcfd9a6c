package vblank.project.export;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import vblank.host.driving.Options;
import vblank.machine.input.Script;

class WebToolchainTest {
    @Test
    void aPageGetsTheOptionsOverTheInputScript() {
        String save = "save " + "ab".repeat(100) + "\n";
        Script input = Script.parse("seed 1\ncpu 2MHz\nmode copy\n" + save + "5 tap a", "input");
        Options options = new Options(Map.of("cpu", "4MHz"), OptionalLong.of(7), input);
        assertEquals(
                Script.parse("seed 7\ncpu 4MHz\nmode copy\n" + save + "5 tap a", "expected"),
                Script.parse(WebToolchain.asScript(options), "page"));
        assertEquals("", WebToolchain.asScript(Options.NONE));
    }
}
