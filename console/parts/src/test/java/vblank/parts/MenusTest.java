package vblank.parts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.api.Button.A;
import static vblank.api.Button.B;
import static vblank.api.Button.DOWN;
import static vblank.api.Button.LEFT;
import static vblank.api.Button.RIGHT;
import static vblank.api.Button.SELECT;
import static vblank.api.Button.START;
import static vblank.api.Button.UP;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import vblank.api.Palette;

class MenusTest {
    private final Bench game = new Bench();

    @AfterEach
    void switchOff() {
        game.close();
    }

    private Menu open(int choices) {
        Menu menu = new Menu(game.console).onBack(game.note("back"));
        for (int each = 0; each < choices; each++) menu.add("Choice " + each, game.note("" + each));
        game.scenes.push(menu);
        return menu;
    }

    @Test
    void anyPadMovesRoundAMenuAndChooses() {
        open(3);
        game.tap(UP, A, DOWN, START, B).player.tap(3, DOWN).run(3).tap(4, A).run(3);
        assertEquals(List.of("2", "0", "back", "1"), game.done);
    }

    @Test
    void aTapChoosesTheRowThatIsDrawnThereAndNothingBesideIt() {
        open(3);
        game.click(80, 70).click(5, 60).click(80, 20);
        assertEquals(List.of("2"), game.done);
        assertEquals(Palette.BLUE, game.player.pixel(108, 70));
    }

    @Test
    void aMouseThatLiesStillLeavesTheMenuToThePad() {
        game.player.mouse(80, 70).run(2);
        open(3);
        game.tap(A).player.mouse(80, 60).run(2);
        game.tap(UP, UP, A);
        assertEquals(List.of("0", "2"), game.done);
    }

    @Test
    void theEndOfALongMenuCanBeReachedByTapsAlone() {
        open(30);
        for (int taps = 0; taps < 25; taps++) game.click(80, 110);
        game.click(80, 100);
        assertEquals(List.of("29"), game.done);
    }

    @Test
    void aDeafMenuIgnoresAPlayerWhoIsStillHammering() {
        open(1).ignoreInputFor(0.5);
        assertEquals(List.of(), game.tap(A, A).done);
        game.player.run(30);
        assertEquals(List.of("0"), game.tap(A).done);
    }

    @Test
    void givingUpAsksFirstAndNoIsTheEasyAnswer() {
        game.scenes.push(Pause.menu(game.console, game.scenes, game.note("gave up")));
        assertEquals(List.of(), game.tap(SELECT, DOWN, A, A, A, B).done);
        assertEquals(List.of("gave up"), game.tap(A, DOWN, A).done);
        assertTrue(game.scenes.isEmpty());
    }

    @Test
    void aLongSpeechIsShownAPageAtATimeAndThenAsks() {
        game.scenes.push(new Dialogue(game.console, game.scenes)
                .say("Smith", "word ".repeat(30))
                .choice("Yes", game.note("yes"))
                .choice("No", game.note("no"))
                .then(game.note("after")));
        game.tap(A, A, A, A).player.run(20);
        assertEquals(List.of(), game.done);
        assertEquals(List.of("no", "after"), game.tap(DOWN, A).done);
        assertTrue(game.scenes.isEmpty());
    }

    private void askName() {
        game.scenes.push(new NameEntry(game.console, "Name?", game.done::add));
        game.player.type("zz").run(40);
    }

    @Test
    void aNameIsTypedOnceThoughEnterIsAlsoStart() {
        askName();
        game.player.type("Marx\bía is too long\n").tap(START).run(3);
        assertEquals(List.of("María is t"), game.done);
    }

    @Test
    void aNameIsPickedByPadOrFingerAndIsNeverBlank() {
        askName();
        game.tap(START, A, B, RIGHT, A, LEFT, DOWN, A).click(44, 58).click(142, 86);
        assertEquals(List.of("BKC"), game.done);
    }

    @Test
    void aQuestionInPlaceOfAWholeScreenCoversIt() {
        game.scenes.push(new NameEntry(game.console, "Name?", game.done::add));
        Pause.askFirst(game.console, game.scenes, "Sure?", () -> {});
        assertEquals(Palette.BLACK, game.player.run(3).pixel(0, 0));
    }

    @Test
    void aQuestionKeepsTheColoursOfItsMenu() {
        open(1).style(Style.of(game.console).withPanel(Palette.RED, Palette.RED, Palette.RED));
        Pause.askFirst(game.console, game.scenes, "Sure?", () -> {});
        assertEquals(Palette.RED, game.player.run(3).pixel(100, 75));
    }
}
