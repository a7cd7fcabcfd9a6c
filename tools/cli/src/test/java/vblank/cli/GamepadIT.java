package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.event.KeyEvent;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;

@Tag("window")
class GamepadIT {
    private static int plugIn() {
        try (SDL_VirtualJoystickDesc pad = SDL_VirtualJoystickDesc.calloc()) {
            pad.version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                    .nbuttons((short) 15);
            return JNI.invokePI(pad.address(), SDLJoystick.Functions.AttachVirtualJoystick);
        }
    }

    private static void hold(int pad, int button) {
        assertTrue(SDLJoystick.SDL_SetJoystickVirtualButton(SDLJoystick.SDL_OpenJoystick(pad), button, true));
    }

    @Test
    void aGamepadThatIsPluggedInLateWorksTheShelf() throws Exception {
        try (RealWindow window = RealWindow.open()) {
            window.key(KeyEvent.VK_F1);
            window.awaitText("gamepad-status", "No gamepad");
            int pad = plugIn();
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
