package vblank.desktop.keys;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;

/** Four of SDL's virtual gamepads, read as the window reads real ones. */
public final class VirtualPads implements AutoCloseable {
    private static final int BUTTONS = 15;
    private static final int AXES = 6;

    private final SdlGamepads sdl;
    private final int[] ids = new int[4];

    public VirtualPads(Gamepads.Listener listener) {
        sdl = new SdlGamepads(listener);
    }

    /** Gives SDL's id for a new gamepad. */
    public static int plugIn() {
        try (SDL_VirtualJoystickDesc pad = SDL_VirtualJoystickDesc.calloc()) {
            pad.version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                    .nbuttons((short) BUTTONS)
                    .naxes((short) AXES);
            return JNI.invokePI(pad.address(), SDLJoystick.Functions.AttachVirtualJoystick);
        }
    }

    /** Moves a button and an axis of one gamepad, or now and then pulls its plug. */
    public void fidget(Random random) {
        int pad = random.nextInt(ids.length);
        if (ids[pad] == 0) {
            ids[pad] = plugIn();
        } else if (random.nextInt(50) == 0) {
            assertTrue(SDLJoystick.SDL_DetachVirtualJoystick(ids[pad]));
            ids[pad] = 0;
        } else {
            long handle = SDLJoystick.SDL_GetJoystickFromID(ids[pad]);
            assertTrue(SDLJoystick.SDL_SetJoystickVirtualButton(handle, random.nextInt(BUTTONS), random.nextBoolean()));
            assertTrue(SDLJoystick.SDL_SetJoystickVirtualAxis(handle, random.nextInt(AXES), (short) random.nextInt()));
        }
        sdl.poll();
    }

    @Override
    public void close() {
        sdl.close();
    }
}
