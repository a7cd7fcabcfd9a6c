package vblank.project.code;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.project.code.CodeModel.Definition;
import vblank.project.code.CodeModel.Sources;

/** A caret is written as ^. */
class CodeModelTest {
    private static final Path GAME = Path.of("Game.java");
    private static final Path HERO = Path.of("Hero.java");
    private static final String HERO_TEXT = """
            package game;
            class Hero {
                private int secret;
                int lives;
                Hero(int lives) {}
                /** Goes <b>up</b>. <img src="x"> */
                void leap(double speed) {}
            }
            """;
    private static final String GAME_TEXT = """
            package game;
            import java.util.*;
            import vblank.api.*;
            class Game {
                List<Hero> heroes;
                int[] scores;
                void draw(Screen screen, Console console) {
                    var hero = heroes.get(0);
                    %s
                    screen.clear(0);
                }
            }
            """;

    private static CodeModel model;
    private String text;
    private int caret;
    private Sources sources;

    @BeforeAll
    static void start() throws IOException {
        model = new CodeModel(new ApiDocs(List.of(Path.of("../api/src/main/java"))));
    }

    private void write(String line) {
        caret = GAME_TEXT.formatted(line).indexOf('^');
        text = GAME_TEXT.formatted(line.replace("^", ""));
        sources = new Sources(
                Map.of(GAME, text, HERO, HERO_TEXT), Map.of(), List.of("hero.png", "foes/bat.png", "jump.sfx"));
    }

    private List<Suggestion> complete(String line) throws IOException {
        write(line);
        int start = CodeModel.startOf(text, caret);
        return CodeModel.matching(model.suggestions(sources, GAME, start), text.substring(start, caret));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            screen.fillR^                           | fillRect(int x, int y, int width, int height, int colour)
            scr^                                    | screen
            hero.le^                                | leap(double speed)
            if (hero.li^                            | lives
            heroes.forEach(each -> each.li^);       | lives
            heroes.forEach(Hero::le^);              | leap(double speed)
            int n = scores.le^                      | length
            screen.clear(Palette.NA^);              | NAVY
            if (console.input().held(Button.LE^)) {} | LEFT
            var world = new Wor^                    | World
            her^ = null;                            | hero
            new StringBuilder().len^                | length()
            console.assets().sprite("foes/^         | foes/bat
            console.assets().sound("^");            | jump
            """)
    void theFirstSuggestionIsTheOneMeant(String line, String label) throws IOException {
        assertEquals(label, complete(line).get(0).label());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            System.nano^
            System.exi^
            hero.wai^
            hero.secr^
            new Threa^
            Integer.getInteg^
            hero.getClass().getClassLo^
            vblank.machine.Machine.^
            int scr^
            // scr^
            screen.text("scr^
            double d = 1.^
            """)
    void nothingIsOfferedThatCannotBeUsed(String line) throws IOException {
        assertEquals(List.of(), complete(line).stream().map(Suggestion::name).toList());
    }

    @Test
    void suggestionsCarryTheirDocumentationAndItsMarkupIsLimited() throws IOException {
        assertFalse(complete("screen.fillR^").get(0).html().isBlank());
        assertEquals(
                "Goes <b>up</b>. &lt;img src=\"x\"&gt;",
                complete("hero.lea^").get(0).html().strip());
    }

    @Test
    void aClassIsImportedInItsPlaceAndOnlyOnce() throws IOException {
        String world = complete("Worl^").get(0).className();
        var insertion = JavaText.importOf(world, text).orElseThrow();
        String imported = new StringBuilder(text)
                .insert(insertion.place(), insertion.text())
                .toString();
        assertTrue(imported.contains("import vblank.api.*;\nimport vblank.kit.World;\nclass"), imported);
        assertTrue(JavaText.importOf(world, imported).isEmpty());
        assertTrue(JavaText.importOf("java.util.List", text).isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            hero.leap((1 + 2^                     | leap(double speed) | 0
            screen.fillRect(f(1, 2), ",", ^);     | fillRect(int x, int y, int width, int height, int colour) | 2
            hero = new Hero(^);                   | Hero(int lives) | 0
            """)
    void anOpenCallShowsItsParameters(String line, String label, int argument) throws IOException {
        write(line);
        JavaText.Call call = JavaText.callAround(text, caret).orElseThrow();
        assertEquals(argument, call.argument());
        assertEquals(label, model.overloads(sources, GAME, call).get(0).label());
    }

    @Test
    void aDefinitionIsInAFileOrInTheHelp() throws IOException {
        write("hero.le^ap(1);");
        assertEquals(
                new Definition.InFile(HERO, HERO_TEXT.indexOf("leap")),
                model.definition(sources, GAME, caret).orElseThrow());
        write("her^o.leap(1);");
        assertEquals(
                new Definition.InFile(GAME, text.indexOf("hero =")),
                model.definition(sources, GAME, caret).orElseThrow());
        write("screen.cl^ear(1);");
        var help = (Definition.InApi) model.definition(sources, GAME, caret).orElseThrow();
        assertEquals("Screen.clear(int colour)", help.topic().title());
    }

    @Test
    void theHelpIsSearchedByTitleFirstAndHoldsOnlyWhatIsPublic() {
        assertTrue(model.docs.search("fill circle").get(0).title().startsWith("Screen.fillCircle("));
        assertEquals(List.of(), model.docs.search("TuneParser"));
    }
}
