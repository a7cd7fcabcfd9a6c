package vblank.cartridge.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.cartridge.rom.Fixtures.assertRefused;
import static vblank.cartridge.rom.Fixtures.ballWith;
import static vblank.cartridge.rom.Fixtures.printedBy;
import static vblank.cartridge.rom.Fixtures.write;

import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;

/** Half of these need JDK 17 and half JDK 25, so run them on both. */
class NewerJavaTest {
    @TempDir
    Path folder;

    private Rom load(String members) throws Exception {
        return Cartridges.load(write(folder.resolve("Ball.java"), "import java.util.*; " + ballWith(members)));
    }

    @Test
    @EnabledForJreRange(minVersion = 25)
    void itsRomIsForJava17AndDoesWhatTheJdkItselfDoes() throws Exception {
        String source;
        try (InputStream in = getClass().getResourceAsStream("Newer.java.txt")) {
            source = new String(in.readAllBytes(), UTF_8);
        }
        try (var compiler = new SourceCompiler()) {
            for (var file : Libraries.gameIn(compiler.compile(Map.of("Newer.java", source), Map.of()))
                    .entrySet()) {
                write(folder.resolve("plain/" + file.getKey() + ".class"), file.getValue());
            }
        }
        Object expected;
        try (var plain = new URLClassLoader(
                new URL[] {folder.resolve("plain").toUri().toURL()}, getClass().getClassLoader())) {
            expected = plain.loadClass("Newer").getMethod("text").invoke(null);
        }
        // A ROM file is refused if it has a class or a call that is newer than Java 17.
        byte[] rom =
                Cartridges.load(write(folder.resolve("Newer.java"), source)).toBytes();
        assertEquals(expected, printedBy(Cartridges.load(write(folder.resolve("newer.rom"), rom))));
    }

    @Test
    @EnabledForJreRange(minVersion = 21)
    void aFaultInABackportNamesTheGamesLine() throws Exception {
        String printed = printedBy(load("Object first = List.of().getFirst();"));
        assertTrue(printed.startsWith("Ball.java:4: NoSuchElementException"), printed);
    }

    @ParameterizedTest
    @EnabledForJreRange(minVersion = 21)
    @CsvSource(delimiter = '|', textBlock = """
            boolean b = Character.isEmoji(7);                                | Ball.java:4: Character.isEmoji is newer than Java 17
            Object o = new LinkedList<String>().reversed();                  | LinkedList.reversed is newer than Java 17
            boolean b = (Object) "" instanceof SequencedSet;                 | Ball.java:4: Java 17 cannot test
            class Pile extends Vector<Object> { public Object getLast() { return getFirst(); } } | Ball.Pile.getLast overrides
            """)
    void whatCannotBeLoweredIsRefused(String members, String words) {
        assertRefused(() -> load(members), words);
    }

    @ParameterizedTest
    @EnabledForJreRange(maxVersion = 17)
    @CsvSource(delimiter = '|', textBlock = """
            21 | int f(Object o) { return switch (o) { case String s -> 1; default -> 0; }; }
            21 | record P(int x) {} boolean f(Object o) { return o instanceof P(int x); }
            21 | Object f(ArrayList<String> names) { return names.getFirst(); }
            21 | int y = Math.clamp(x, 0, 9);
            25 | void f() { for (var _ : List.of()) {} }
            25 | Ball(int y) { y++; super(); }
            25 | void f() { IO.println(x); }
            """)
    void anOlderJdkSaysWhichIsNeeded(int version, String members) {
        String message = assertThrows(LoadException.class, () -> load(members)).getMessage();
        assertTrue(message.contains("needs JDK " + version + " or newer, and Vblank is running on JDK 17"), message);
        assertFalse(message.contains("--enable-preview"), message);
    }

    @Test
    void anOrdinaryMistakeIsNotBlamedOnTheJdk() {
        String message = assertThrows(LoadException.class, () -> load("int y = clamp(x);"))
                .getMessage();
        assertFalse(message.contains("JDK"), message);
    }
}
