package vblank.machine;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Console;
import vblank.api.Hardware;
import vblank.api.LivePalette;
import vblank.api.Memory;
import vblank.api.OwnLoop;
import vblank.api.Palette;
import vblank.api.Screen;

/** A fade reaches the beam with its frame; a colour that is set reaches it at once. */
class FadeTest {
    private static final int BLUE = Palette.rgb(Palette.BLUE);

    private int frame;

    /** Red frames that are faded right out to black, between blue ones that are not: red must never be seen. */
    private void alternate(Screen screen) {
        boolean hidden = ++frame % 3 == 0;
        screen.fade(0, hidden ? 1 : 0);
        screen.clear(hidden ? Palette.RED : Palette.BLUE);
    }

    private static List<int[]> pictures(Machine machine, int refreshes) {
        List<int[]> pictures = new ArrayList<>();
        machine.addPictureListener((refresh, colours) -> pictures.add(colours.clone()));
        machine.run(refreshes);
        machine.close();
        return pictures;
    }

    private static Set<Integer> colours(List<int[]> pictures) {
        Set<Integer> seen = new HashSet<>();
        pictures.forEach(picture -> Arrays.stream(picture).forEach(seen::add));
        return seen;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mode flip",
                "mode flip;vsync off",
                "mode triple",
                "mode copy",
                "mode copy;vsync off",
                "mode copy;vsync off;cpu 1.7",
                "mode single"
            })
    void everyDotHasTheFadeOfTheFrameThatItShows(String settings) {
        TestMachine test = TestMachine.drawing("loop uncapped;" + settings, (console, screen) -> {
            console.burn(31_000);
            alternate(screen);
        });
        List<int[]> pictures = pictures(test.machine, 20);
        assertEquals(Set.of(0, BLUE), colours(pictures));
        for (int refresh = 0; refresh < 20 && !settings.endsWith("single"); refresh++) {
            byte[] bytes = test.refreshes.get(refresh);
            int[] expected = new int[bytes.length];
            Arrays.setAll(expected, at -> bytes[at] == Palette.BLUE ? BLUE : 0);
            assertArrayEquals(expected, pictures.get(refresh), "no blue is faded either");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFadeGoesWithThePageThatACartridgeShowsOrCopies(boolean copies) {
        OwnLoop cartridge = new OwnLoop() {
            @Override
            public void pass(Hardware hardware) {
                hardware.draw(1);
                hardware.draw(2);
                for (int page = 1; page <= 2; page++) {
                    hardware.sleep(0.007);
                    hardware.copy(page, 0);
                    if (!copies) {
                        hardware.show(page);
                    }
                }
                hardware.show(0);
            }

            @Override
            public void update(Console console) {}

            @Override
            public void draw(Screen screen) {
                screen.clear(++frame % 3 == 0 ? Palette.RED : Palette.BLUE);
                screen.fade(0xFFFFFF, frame % 3 == 0 ? 1 : 0);
            }
        };
        assertEquals(
                Set.of(0xFFFFFF, BLUE),
                colours(pictures(new Machine(new Setup(new Unmetered(cartridge))), 20)
                        .subList(2, 20)));
    }

    @Test
    void aSteadyFadeNeverFlickersOnASingleBufferAndSurvivesAChangeOfMode() {
        TestMachine test = TestMachine.drawing("mode single;loop uncapped;5 mode triple", (console, screen) -> {
            screen.clear(Palette.RED);
            console.burn(50_000);
            screen.fade(0x0000FF, 0.5);
        });
        assertEquals(Set.of(0x711B9F), colours(pictures(test.machine, 10).subList(1, 10)));
    }

    @Test
    void thePaletteIsSetReadAndSearched() {
        List<Object> answers = new ArrayList<>();
        TestMachine test = TestMachine.updating("", console -> {
            LivePalette palette = console.palette();
            palette.set(Palette.YELLOW, 0xFF008000);
            palette.set(3, Palette.rgb(Palette.YELLOW) + 1);
            long before = console.cycles();
            int yellow = palette.named(Palette.YELLOW);
            answers.addAll(List.of(
                    console.cycles() - before,
                    yellow,
                    palette.rgb(Palette.YELLOW),
                    console.memory().peek(Memory.PALETTE + 31)));
            answers.addAll(List.of(
                    palette.nearest(0xFFFFFF),
                    palette.nearest(0xFFFFFF, 16),
                    palette.nearest(0),
                    palette.shades(0, 0.5)[Palette.cube(4, 2, 0)],
                    palette.shades(0, 1, 2).length));
        });
        test.runOnce(3);
        assertEquals(
                List.of(264L, 3, 0x008000, 0x80, Palette.cube(5, 5, 5), Palette.WHITE, 0, Palette.cube(2, 1, 0), 2),
                answers.subList(0, 9));
    }
}
