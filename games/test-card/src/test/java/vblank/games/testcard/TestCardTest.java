package vblank.games.testcard;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.MouseButton;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.harness.TestConsole;

class TestCardTest {
    private static List<Integer> title(TestConsole console) {
        return IntStream.range(0, Screen.WIDTH * Card.TOP)
                .mapToObj(i -> console.shown(i % Screen.WIDTH, i / Screen.WIDTH))
                .toList();
    }

    @Test
    void buttonsAndClicksTurnThePagesBothWaysAndWrapRound() {
        try (TestConsole console = Cards.open(1)) {
            List<List<Integer>> titles = new ArrayList<>();
            for (int page = 0; page < 8; page++) {
                titles.add(title(console));
                console.tap(Button.START).run(5);
            }
            assertEquals(8, new HashSet<>(titles).size());
            assertEquals(titles.get(0), title(console));
            assertEquals(titles.get(7), title(console.tap(Button.SELECT).run(5)));
            assertEquals(
                    titles.get(6),
                    title(console.mouse(100, 4).tap(MouseButton.LEFT).run(5)));
            assertEquals(
                    titles.get(7),
                    title(console.mouse(80, 60).tap(MouseButton.LEFT).run(5)));
            assertEquals(0, console.report().torn());
            assertTrue(console.report().peakLoad() < 1, console.report().toString());
        }
    }

    private static List<String> face(TestConsole console) {
        List<String> lit = new ArrayList<>();
        for (int cell = 0; cell < 36; cell++) {
            int x = FaceCard.LEFT + cell % 6 * FaceCard.CELL + 7;
            int y = FaceCard.UPPER + cell / 6 * FaceCard.CELL + 7;
            if (Cards.shows(console, x, y, Palette.YELLOW)) lit.add(cell % 6 + "," + cell / 6);
        }
        return lit;
    }

    @Test
    void oneBufferShowsEyesWithNoMouthAndTwoNeverDo() {
        List<String> whole = List.of("1,1", "4,1", "1,3", "4,3", "2,4", "3,4");
        try (TestConsole console = Cards.open(2)) {
            for (String mode : List.of("single", "copy", "flip", "triple")) {
                console.set("mode", mode).run(4);
                for (int refresh = 0; refresh < 20; refresh++) {
                    assertEquals(mode.equals("single") ? whole.subList(0, 2) : whole, face(console.run(1)), mode);
                }
            }
            console.set("mode", "single");
            for (int press = 0; press < 5; press++) console.tap(Button.LEFT).run(3);
            assertEquals(whole, face(console), "a short pause ends before the beam reaches the mouth");
        }
    }

    @Test
    void oneIndexShowsManyColoursUntilTheRasterBarsAreTurnedOff() {
        try (TestConsole console = Cards.open(3)) {
            Set<Integer> colours = new HashSet<>();
            for (int y = Card.TOP; y < Card.BOTTOM; y++) {
                assertEquals(RasterCard.INK, console.pixel(12, y));
                assertEquals(console.shown(12, y), console.shown(147, y), "a whole line is one colour");
                colours.add(console.shown(12, y));
            }
            assertTrue(colours.size() > 16, colours.size() + " colours");
            console.tap(Button.A).run(4);
            for (int y = Card.TOP; y < Card.BOTTOM; y++) assertTrue(Cards.shows(console, 12, y, RasterCard.INK));
        }
    }

    @Test
    void thePokedPictureDependsOnXXorY() {
        try (TestConsole console = Cards.open(4)) {
            Set<Integer> colours = new HashSet<>();
            for (int i = 0; i < 64 * 16; i++) {
                int colour = console.shown(PokeCard.LEFT + i % 64, PokeCard.UPPER + i / 64);
                assertEquals(console.shown(PokeCard.LEFT + ((i % 64) ^ (i / 64)), PokeCard.UPPER), colour);
                colours.add(colour);
            }
            assertEquals(9, colours.size());
        }
    }

    private static List<String> litLamps(TestConsole console) {
        return PadCard.LAMPS.stream()
                .filter(lamp -> Cards.shows(console, lamp.x(), lamp.y(), Palette.YELLOW))
                .map(PadCard.Lamp::key)
                .toList();
    }

    @Test
    void eachButtonLightsItsOwnLampAndTheCrossFollowsTheMouse() {
        try (TestConsole console = Cards.open(5)) {
            assertEquals(List.of(), litLamps(console));
            console.mouse(120, 95)
                    .press(Button.UP)
                    .press(Button.B)
                    .press(MouseButton.LEFT)
                    .run(3);
            assertEquals(List.of("↑", "B: X", "Left"), litLamps(console));
            assertTrue(Cards.shows(console, 120, 95, Palette.PINK));
            console.release(Button.UP)
                    .release(MouseButton.LEFT)
                    .press(MouseButton.RIGHT)
                    .run(3);
            assertEquals(List.of("B: X", "Right"), litLamps(console));
        }
    }

    private static long differentRanges(TestConsole console, int x) {
        return IntStream.range(0, 6)
                .map(row -> Cards.find(console, x, ShipCard.FIRST_ROW + row * ShipCard.ROW + 5, Palette.ORANGE))
                .filter(ship -> ship > x)
                .distinct()
                .count();
    }

    @Test
    void shipsUpdatedInPlaceEndApartAndPagedOnesTogether() {
        List<Voyage> voyages = Voyage.all();
        for (int step = 0; step < Voyage.STEPS; step++) voyages.forEach(Voyage::step);
        assertEquals(
                List.of(100, 85, 133, 133, 85, 112),
                voyages.stream().map(Voyage::rangeInPlace).toList());
        assertEquals(
                Collections.nCopies(6, 100),
                voyages.stream().map(Voyage::rangePaged).toList());
        try (TestConsole console = Cards.open(7).run(120)) {
            assertEquals(4, differentRanges(console, ShipCard.IN_PLACE_X));
            assertEquals(1, differentRanges(console, ShipCard.PAGED_X));
        }
    }

    @Test
    void theSpecimenShowsEveryDefaultColourEvenAfterTheRasterBars() {
        try (TestConsole console = Cards.open(8)) {
            Set<Integer> shown = new HashSet<>();
            for (int i = 0; i < Screen.WIDTH * 50; i++) shown.add(console.shown(i % Screen.WIDTH, i / Screen.WIDTH));
            for (int colour = 0; colour < Palette.SIZE; colour++) assertTrue(shown.contains(Palette.rgb(colour)));
        }
    }

    @Test
    void randomInputAndSettingsCauseNoFault() {
        Random random = new Random(1);
        List<Button> buttons = List.of(Button.values());
        List<String> settings = List.of(
                "mode single",
                "mode copy",
                "mode flip",
                "mode triple",
                "vsync on",
                "vsync off",
                "loop nap",
                "loop fixed",
                "loop variable",
                "loop adaptive",
                "cpu 1MHz",
                "cpu 18MHz",
                "tick-rate 1",
                "tick-rate 60");
        try (TestConsole console = Cards.open(1)) {
            for (int round = 0; round < 300; round++) {
                String[] setting = settings.get(random.nextInt(settings.size())).split(" ", -1);
                console.set(setting[0], setting[1])
                        .tap(buttons.get(random.nextInt(buttons.size())))
                        .run(8);
            }
            assertTrue(console.report().updates() > 300);
        }
    }
}
