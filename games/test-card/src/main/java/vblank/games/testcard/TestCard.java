package vblank.games.testcard;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import vblank.api.Button;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.MouseButton;
import vblank.api.Palette;
import vblank.api.Screen;

/** Turns the pages, and draws the title and the hint around the one that is open. */
public final class TestCard implements Cartridge {
    private static final List<Supplier<Card>> CARDS = List.of(
            BarsCard::new,
            FaceCard::new,
            RasterCard::new,
            PokeCard::new,
            PadCard::new,
            LoopCard::new,
            ShipCard::new,
            SpecimenCard::new);
    private static final int BACK_X = 89;
    private static final int NUMBER_X = 122;

    private @Nullable Console console;
    private int number;
    private Card card = CARDS.get(0).get();
    private String hintOnPage = "";

    /** Opens the card at its first page. */
    public TestCard() {}

    @Override
    public void boot(Console console) {
        this.console = console;
    }

    @Override
    public void update(Console console) {
        int turn = turn(console.input());
        if (turn != 0) {
            number = Math.floorMod(number + turn, CARDS.size());
            card = CARDS.get(number).get();
        }
        card.update(console);
    }

    private int turn(Input input) {
        if (input.pressed(Button.START)) return 1;
        if (input.pressed(Button.SELECT)) return -1;
        if (!input.pressed(MouseButton.LEFT)) return 0;
        if (input.mouseY() < Card.TOP) return input.mouseX() >= BACK_X && input.mouseX() < NUMBER_X ? -1 : 1;
        return card.takesClicks() && input.mouseY() < Card.BOTTOM ? 0 : 1;
    }

    @Override
    public void draw(Screen screen) {
        if (console == null) return;
        // A single buffer still holds the last frame. Leaving its words alone keeps them from flickering.
        if (!Registers.singleBuffer(console) || !card.hint().equals(hintOnPage)) drawWords(screen);
        screen.clip(0, Card.TOP, Screen.WIDTH, Card.BOTTOM - Card.TOP);
        card.draw(screen, console);
    }

    private void drawWords(Screen screen) {
        screen.fillRect(0, 0, Screen.WIDTH, Card.TOP, Palette.NAVY);
        screen.text(card.title(), 2, 1, Palette.YELLOW);
        screen.text("Shift◀", BACK_X, 1, Palette.GREY);
        screen.centredText((number + 1) + "/" + CARDS.size(), NUMBER_X, 1, Palette.WHITE);
        screen.text("▶Enter", NUMBER_X + 10, 1, Palette.GREY);
        screen.fillRect(0, Card.BOTTOM, Screen.WIDTH, Screen.HEIGHT - Card.BOTTOM, Palette.NAVY);
        screen.text(card.hint(), 2, Card.BOTTOM + 1, Palette.WHITE);
        hintOnPage = card.hint();
    }
}
