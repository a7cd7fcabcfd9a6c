package vblank.machine.input;

import vblank.api.Button;
import vblank.api.Input;
import vblank.api.MouseButton;
import vblank.api.Screen;
import vblank.machine.model.Control;
import vblank.machine.model.Event;

/** The pad and the mouse as one update sees them. Each int has a bit for each {@link Control}. */
public final class Pad implements Input {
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
    public int mouseX() {
        return mouseX;
    }

    @Override
    public int mouseY() {
        return mouseY;
    }
}
