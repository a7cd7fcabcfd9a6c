package vblank.machine.input;

import vblank.api.Button;
import vblank.api.Input;
import vblank.api.MouseButton;
import vblank.api.Screen;
import vblank.machine.model.Beam;
import vblank.machine.model.Control;
import vblank.machine.model.Event;

/** A pad and the mouse as one update sees them. Each int has a bit for each {@link Control}. */
public final class Pad implements Input {
    private static final Button[] BUTTONS = Button.values();
    private static final long REPEAT_DELAY = Beam.DOTS_PER_SECOND * 3 / 10;
    private static final long REPEAT_INTERVAL = Beam.DOTS_PER_SECOND / 10;

    /** For each button that is held, the game time in dots until it repeats. */
    private final long[] untilRepeat = new long[BUTTONS.length];

    private int repeated;
    private String typed = "";
    private boolean readsText;
    private boolean readTextBefore;
    private int down;
    private int held;
    private int heldBefore;
    private int pressed;
    private int mouseX = Screen.WIDTH / 2;
    private int mouseY = Screen.HEIGHT / 2;

    void beginUpdate() {
        heldBefore = held;
        held = down;
        pressed = 0;
        typed = "";
        readTextBefore = readsText;
        readsText = false;
    }

    /** Works out the repeats, once the events of an update that stands for so many seconds are in. */
    void repeat(double seconds) {
        repeated = pressed;
        for (int button = 0; button < BUTTONS.length; button++) {
            int bit = 1 << button;
            if ((pressed & bit) != 0) {
                untilRepeat[button] = REPEAT_DELAY;
            } else if ((held & bit) != 0 && (untilRepeat[button] -= Math.round(seconds * Beam.DOTS_PER_SECOND)) <= 0) {
                untilRepeat[button] = untilRepeat[button] % REPEAT_INTERVAL + REPEAT_INTERVAL;
                repeated |= bit;
            }
        }
    }

    void apply(Event event) {
        if (event instanceof Event.Press press) {
            // A press of what is already down is the keyboard's auto-repeat.
            pressed |= press.control().bit() & ~down;
            down |= press.control().bit();
        } else if (event instanceof Event.Release release) {
            down &= ~release.control().bit();
        } else if (event instanceof Event.Mouse mouse) {
            mouseX = mouse.x();
            mouseY = mouse.y();
        } else if (event instanceof Event.Type type) {
            typed += type.text();
        }
        held = down | pressed;
    }

    public int heldBits() {
        return held;
    }

    /** What was held and no longer is, or has come up and gone down again. */
    private int releasedBits() {
        return heldBefore & (~held | pressed);
    }

    @Override
    public boolean held(Button button) {
        return (held & Control.of(button).bit()) != 0;
    }

    @Override
    public boolean held(MouseButton button) {
        return (held & Control.of(button).bit()) != 0;
    }

    @Override
    public boolean pressed(Button button) {
        return (pressed & Control.of(button).bit()) != 0;
    }

    @Override
    public boolean pressed(MouseButton button) {
        return (pressed & Control.of(button).bit()) != 0;
    }

    @Override
    public boolean released(Button button) {
        return (releasedBits() & Control.of(button).bit()) != 0;
    }

    @Override
    public boolean released(MouseButton button) {
        return (releasedBits() & Control.of(button).bit()) != 0;
    }

    @Override
    public boolean repeated(Button button) {
        return (repeated & Control.of(button).bit()) != 0;
    }

    @Override
    public String typed() {
        readsText = true;
        return typed;
    }

    /** The typed text, for a look that does not count as the cartridge's. */
    public String peekTyped() {
        return typed;
    }

    /** Whether this update or the last asked for the typed text. */
    public boolean readsText() {
        return readsText || readTextBefore;
    }

    @Override
    public int mouseX() {
        return mouseX;
    }

    @Override
    public int mouseY() {
        return mouseY;
    }
}
