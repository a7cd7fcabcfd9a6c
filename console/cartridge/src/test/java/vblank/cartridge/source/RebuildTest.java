package vblank.cartridge.source;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.cartridge.rewrite.Redefinition;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;

class RebuildTest {
    @TempDir
    Path folder;

    private final Loader loader = new Loader();
    private Rom first;

    @BeforeEach
    void build() throws Exception {
        Files.writeString(folder.resolve("Rules.java"), """
                class Rules {
                    static final int JUMP = 4;
                    static final int LIVES = 3;
                    static int bonus(int n) { return n; }
                }
                """);
        Files.writeString(folder.resolve("Hero.java"), "class Hero { static final int LEAP = Rules.JUMP * 2; }");
        Files.writeString(folder.resolve("Game.java"), """
                import vblank.api.*;
                public class Game implements Cartridge {
                    static int[] table = {7};
                    int lives = Rules.LIVES;
                    int y;
                    public void boot(Console console) { y = 50; layOut(); respawn(); }
                    void layOut() { y += 60; }
                    void respawn() { y += 70; }
                    public void update(Console console) { y += Hero.LEAP + Rules.bonus(1); respawn(); }
                    public void draw(Screen screen) { screen.clear(9); }
                }
                """);
        first = loader.load(folder);
    }

    @AfterEach
    void close() {
        loader.close();
    }

    private void replace(String file, String from, String to) throws IOException {
        String text = Files.readString(folder.resolve(file));
        assertNotEquals(text, text.replace(from, to));
        Files.writeString(folder.resolve(file), text.replace(from, to));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Rules.java | JUMP = 4     | JUMP = 5              |
            Game.java  | clear(9)     | clear(y)              |
            Game.java  | y += 70      | y += 71               |
            Game.java  | import       | /*~~*/ import |
            Rules.java | LIVES = 3    | LIVES = 4             | a constructor or a field's first value in Game changed
            Game.java  | {7}          | {8}                   | a static field's first value in Game changed
            Game.java  | y = 50       | y = 51                | Game.boot changed, which runs at the start
            Game.java  | y += 60      | y += 61               | Game.layOut changed, which runs at the start
            Game.java  | int y;       | int y, x;             | Game.x was added, removed or declared anew
            Rules.java | bonus(int n) { return n | bonus(long n) { return 1 | Rules.bonus was added, removed or declared anew
            Hero.java  | class Hero   | class Foe {} class Hero | the class Foe was added or removed
            """)
    void anEditGivesTheBytesOfAFullBuildAndIsRedefinedOnlyIfThatIsEnough(
            String file, String from, String to, String why) throws Exception {
        replace(file, from, to.replace('~', '\n'));
        Rom next = loader.load(folder);
        assertArrayEquals(Cartridges.load(folder).toBytes(), next.toBytes());
        assertEquals(Optional.ofNullable(why), Redefinition.obstacle(first.code(), next.code()));
    }

    @Test
    void anEditThatBreaksAnotherFileIsRefusedThere() throws IOException {
        replace("Rules.java", "bonus(", "prize(");
        String message =
                assertThrows(LoadException.class, () -> loader.load(folder)).getMessage();
        assertTrue(message.startsWith("Game.java:9"), message);
    }

    @Test
    void aChangedAssetIsNamedAsTheReasonToReplay() throws Exception {
        Files.writeString(Files.createDirectory(folder.resolve("assets")).resolve("story.txt"), "Once");
        assertEquals(Optional.of("story.txt changed"), new Build(first).whyReplay(new Build(loader.load(folder))));
    }
}
