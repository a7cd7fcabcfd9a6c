package vblank.host.script;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Screen;
import vblank.host.timeline.Run;
import vblank.machine.Setup;
import vblank.machine.Unmetered;
import vblank.machine.input.Script;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;

class ScriptTest {
    private static final String CLEAN = "seed 7\n30 press right\n100 tap a\n120 mouse 80 60\n200 mode single\n";

    @Test
    void eachPlayerHasAPointerAndTypes() {
        List<Stamped> events = Script.parse("1 P2-Mouse 3 4\n2 press p3-mouse-left\n3 p4-type a//b", "s")
                .events();
        assertEquals("[1 p2-mouse 3 4, 2 press p3-mouse-left, 3 p4-type a//b]", events.toString());
        assertEquals(
                List.of(2, 3, 4),
                events.stream().map(each -> each.event().player()).toList());
        events.forEach(each -> assertEquals(3, each.event().format()));
    }

    @Test
    void readsEachKindOfLine() {
        assertEquals(
                "[30 press right, 100 press a, 100 release a, 120 mouse 80 60, 200 mode single]",
                Script.parse(CLEAN, "s").events().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void caseTabsBlankLinesABomAndCrlfMakeNoDifference(String charset, @TempDir Path folder) throws IOException {
        String typed = "\uFEFF"
                + CLEAN.toUpperCase(Locale.ROOT).replace(" ", "\t \u00A0").replace("\n", " # é\r\n\r\n  ");
        Path file = Files.writeString(folder.resolve("s.txt"), typed, Charset.forName(charset));
        assertEquals(Script.parse(CLEAN, "s"), ScriptFile.read(file));
    }

    @Test
    void twoSlashesStartACommentExceptInTypedText() {
        assertEquals(
                "[5 press a, 6 type a//b]",
                Script.parse("// the jump\n5 press a // now\n6 type a//b", "s")
                        .events()
                        .toString());
    }

    @Test
    void linesOutOfOrderAreSortedAndThoseOfOneRefreshKeepTheirs() {
        assertEquals(
                "[1 release b, 1 press b, 9 press a]",
                Script.parse("9 press a\n1 release b\n1 press b", "s").events().toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5 press jump     | is not a button; use up, down
            5 prss a         | is not an event
            5 press a b      | takes one button
            5                | nothing follows
            -1 press a       | from 0 to
            1.5 press a      | whole number
            press a          | instead of a refresh number
            5 mouse 160 0    | from 0 to 159
            5 mouse 3        | takes x and y
            5 cpu 9GHz       | from 0.1MHz to 500MHz
            format 4         | has format 4
            5 p5-mouse 1 1   | players are 1 to 4
            save abc         | pairs of hex digits
            seed 2           | stated twice
            """)
    void aMistakeIsReportedWithItsLine(String line, String complaint) {
        String message = assertThrows(
                        IllegalArgumentException.class, () -> Script.parse("seed 1\n\n" + line, "moves.txt"))
                .getMessage();
        assertTrue(message.startsWith("moves.txt:3: ") && message.contains(complaint), message);
    }

    @Property(seed = "1", tries = 15)
    void aRecordingReadsBackWhole(@ForAll long seed, @ForAll @IntRange(max = 4096) int saved) {
        byte[] save = new byte[saved];
        new Random(seed).nextBytes(save);
        Settings settings = Settings.DEFAULT.with("cpu", "1.234567").with("mode", "copy");
        List<Stamped> events = RandomInput.events(seed, 200, 4);
        Script script;
        try (Run run = new Run(new Setup(new Unmetered(new Blank()))
                .seed(seed)
                .settings(settings)
                .saveRam(save)
                .script(events))) {
            run.machine().run(200);
            script = Script.parse(run.recording(), "r");
        }
        assertEquals(events, script.events());
        assertEquals(settings, Settings.DEFAULT.with(script.settings()));
        assertEquals(
                List.of(seed, 200L),
                List.of(script.seed().orElseThrow(), script.refreshes().orElseThrow()));
        assertArrayEquals(
                Arrays.copyOf(save, 4096), Arrays.copyOf(script.saveRam().orElseThrow(), 4096));
    }

    @Provide
    Arbitrary<String> soup() {
        Arbitrary<String> word = Arbitraries.of(
                "0",
                "9223372036854775807",
                "-9223372036854775809",
                "press",
                "mouse",
                "cpu",
                "save",
                "seed",
                "a",
                "\n",
                "\n",
                "#",
                ".",
                "1e9",
                "MHz",
                "format",
                "refreshes",
                "\u0000",
                "\u2028",
                "\u0663");
        return Arbitraries.oneOf(word, word, Arbitraries.strings().ofMaxLength(3))
                .list()
                .ofMaxSize(8)
                .map(words -> String.join(" ", words));
    }

    @Property(seed = "2", tries = 3000)
    void anyTextIsAScriptOrIsRefusedWithALine(@ForAll("soup") String text) {
        try {
            Script.parse(text, "s").saveRam().ifPresent(save -> assertTrue(save.length <= 4096));
        } catch (IllegalArgumentException e) {
            assertTrue(e.getMessage().matches("(?s)s:\\d+: .{10,}"), e.getMessage());
        }
    }

    private static final class Blank implements Cartridge {
        @Override
        public void update(Console console) {}

        @Override
        public void draw(Screen screen) {}
    }
}
