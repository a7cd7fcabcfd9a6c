package vblank.games.testcard;

import java.util.List;
import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Memory;
import vblank.api.MouseButton;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sound;

/** Lights a lamp and beeps for every button of the pad and the mouse, and shows the registers behind them. */
final class PadCard implements Card {
    /** A button's lamp, named by its key. */
    record Lamp(String key, int x, int y, int width) {}

    /** In the order of {@link Button}, and then of {@link MouseButton}: the order of the registers' bits. */
    static final List<Lamp> LAMPS = List.of(
            new Lamp("↑", 20, 15, 13),
            new Lamp("↓", 20, 43, 13),
            new Lamp("←", 6, 29, 13),
            new Lamp("→", 34, 29, 13),
            new Lamp("A: Z", 102, 22, 24),
            new Lamp("B: X", 130, 22, 24),
            new Lamp("Enter", 94, 43, 30),
            new Lamp("Shift", 60, 43, 30),
            new Lamp("Left", 6, 75, 27),
            new Lamp("Right", 66, 75, 27),
            new Lamp("Mid", 36, 75, 27));

    private static final int PAD_BUTTONS = 8;
    private static final int[] SCALE = {0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17};

    private final Sound beep = Sound.pulse("C5").length(0.12).fadeOut().volume(0.5);

    /** A bit for each lamp. */
    private int held;

    private int mouseX;
    private int mouseY;
    private int presses;

    @Override
    public String title() {
        return "Pad and mouse";
    }

    @Override
    public String hint() {
        return "Press and click: each button beeps.\nA key held down counts only once.";
    }

    @Override
    public boolean takesClicks() {
        return true;
    }

    @Override
    public void update(Console console) {
        Input input = console.input();
        int lamp = 0;
        for (Button button : Button.values()) sound(console, lamp++, input.pressed(button));
        for (MouseButton button : MouseButton.values()) sound(console, lamp++, input.pressed(button));
        held = console.memory().peek(Memory.PAD) | console.memory().peek(Memory.MOUSE_BUTTONS) << PAD_BUTTONS;
        mouseX = input.mouseX();
        mouseY = input.mouseY();
    }

    private void sound(Console console, int lamp, boolean pressed) {
        if (!pressed) return;
        presses++;
        console.audio().play(beep.transpose(SCALE[lamp]));
    }

    @Override
    public void draw(Screen screen, Console console) {
        screen.clear(Palette.BLACK);
        for (int i = 0; i < LAMPS.size(); i++) {
            Lamp lamp = LAMPS.get(i);
            boolean lit = (held >> i & 1) != 0;
            screen.fillRect(lamp.x(), lamp.y(), lamp.width(), 13, lit ? Palette.YELLOW : Palette.SLATE);
            screen.centredText(
                    lamp.key(), lamp.x() + lamp.width() / 2, lamp.y() + 2, lit ? Palette.BLACK : Palette.WHITE);
        }
        screen.text("PAD " + Integer.toBinaryString(0x100 | (held & 0xFF)).substring(1), 6, 62, Palette.CYAN);
        screen.text("Presses " + presses, 98, 62, Palette.CYAN);
        screen.text("Mouse " + mouseX + "," + mouseY, 98, 77, Palette.CYAN);
        screen.fillRect(mouseX - 4, mouseY, 9, 1, Palette.PINK);
        screen.fillRect(mouseX, mouseY - 4, 1, 9, Palette.PINK);
    }
}
