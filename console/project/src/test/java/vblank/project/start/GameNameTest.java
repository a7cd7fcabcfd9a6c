package vblank.project.start;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import javax.lang.model.SourceVersion;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameNameTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            my-game          | My Game      | my-game      | MyGame
            SpaceRocks       | Space Rocks  | space-rocks  | SpaceRocks
            jeu d'été        | Jeu D'été    | jeu-dete     | JeuDete
            cafe\u0301       | Café         | cafe         | Cafe
            Große_Reise (2)  | Große Reise 2| grosse-reise-2 | GrosseReise2
            2048             | 2048         | 2048         | Game2048
            class            | Class        | class        | ClassGame
            int              | Int          | int          | Int
            console          | Console      | console      | ConsoleGame
            world            | World        | world        | WorldGame
            con              | Con          | con          | ConGame
            Skirmish         | Skirmish     | my-skirmish  | Skirmish
            """)
    void namesComeFromTheFolder(String folder, String title, String stem, String className) {
        assertEquals(new GameName(title, stem, className), name(folder));
    }

    @Test
    void twoGamesOfOneNameKeepTheirSavesApartAndTheirFilesShort() {
        assertEquals("Игра 2", name("игра 2").title());
        assertNotEquals(name("game").newId(), name("game").newId());
        assertEquals("space-rocks", GameName.stemOf(name("Space Rocks").newId()));
        assertEquals("org.example.rocks", GameName.stemOf("org.example.rocks"));
    }

    @Property(seed = "7", tries = 300)
    void anyFolderGivesAClassAndAnId(@ForAll String folder) {
        GameName name = name(folder);
        assertTrue(SourceVersion.isName(name.className()), name.toString());
        assertTrue(name.newId().matches("[a-z0-9][a-z0-9.-]{0,63}"), name.toString());
    }

    private static GameName name(String folder) {
        return GameName.of(folder, word -> false);
    }
}
