package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.event.KeyEvent;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;
import vblank.desktop.keys.VirtualPads;

@Tag("window")
class GamepadIT {
    private static void hold(int pad, int button) {
        assertTrue(SDLJoystick.SDL_SetJoystickVirtualButton(SDLJoystick.SDL_OpenJoystick(pad), button, true));
    }

    @Test
    void aGamepadThatIsPluggedInLateWorksTheShelf() throws Exception {
        try (RealWindow window = RealWindow.open()) {
            window.key(KeyEvent.VK_F1);
            window.awaitText("gamepad-status", "No gamepad");
            int pad = VirtualPads.plugIn();
            try {
                window.awaitText("gamepad-status", "Player 1: ");
                window.key(KeyEvent.VK_ESCAPE);
                window.await("the shelf", () -> window.find("skeleton-patrol").isFocusOwner());
                hold(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
                window.await("the next game", () -> window.find("slap-ring").isFocusOwner());
                hold(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH);
                window.awaitText("figures", "updates/s");
                hold(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_GUIDE);
                window.find("slap-ring");
            } finally {
                SDLJoystick.SDL_DetachVirtualJoystick(pad);
            }
        }
    }
}
