package vblank.desktop.keys;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLStdinc;
import org.lwjgl.system.Configuration;

/** Reads gamepads through SDL. A new one takes the first free player. It belongs to the thread that made it. */
final class SdlGamepads implements AutoCloseable {
    private static final int PLAYERS = 4;

    /** A stick presses beyond the first and lets go inside the second, so that it does not chatter at the edge. */
    private static final double PRESS = 0.45 * Short.MAX_VALUE;

    private static final double RELEASE = 0.35 * Short.MAX_VALUE;

    private record Plugged(int id, long handle, String name, Set<GamepadControl> down) {}

    private final @Nullable Plugged[] players = new Plugged[PLAYERS];
    private final Gamepads.Listener listener;

    /** Throws a {@link LinkageError} or an {@link IllegalStateException} if SDL cannot be used on this computer. */
    SdlGamepads(Gamepads.Listener listener) {
        this.listener = listener;
        // The keys dialog says why SDL did not load, so LWJGL need not fill the terminal with advice.
        Configuration.DEBUG_STREAM.set(new PrintStream(OutputStream.nullOutputStream()));
        if (Runtime.version().feature() >= 25) {
            // The usual way to native memory prints a warning there.
            Configuration.MEMORY_BACKEND.set("ffm");
        }
        // SDL has no window here, and no loop on the main thread. Windows then needs a thread for its device
        // messages, and macOS must not use Apple's controller framework. Signals belong to Java.
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_THREAD, "1");
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_MFI, "0");
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // Otherwise a Bluetooth pad is switched to a mode that other programs cannot read, until it is turned off.
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ENHANCED_REPORTS, "auto");
        if (!SDLInit.SDL_Init(SDLInit.SDL_INIT_GAMEPAD)) {
            throw new IllegalStateException(SDLError.SDL_GetError());
        }
    }

    /** Tells the listener of each change since the last call. Unplugging lets go of everything. */
    void poll() {
        // Updating the gamepads alone is not enough: on Linux, only this notices one that is plugged in later.
        SDLEvents.SDL_PumpEvents();
        SDLEvents.SDL_FlushEvents(SDLEvents.SDL_EVENT_FIRST, SDLEvents.SDL_EVENT_LAST);
        for (int i = 0; i < PLAYERS; i++) {
            Plugged pad = players[i];
            if (pad == null) {
                continue;
            }
            boolean connected = SDLGamepad.SDL_GamepadConnected(pad.handle());
            for (GamepadControl control : GamepadControl.values()) {
                boolean down = connected && isDown(pad, control);
                if (down ? pad.down().add(control) : pad.down().remove(control)) {
                    listener.changed(i + 1, control, down);
                }
            }
            if (!connected) {
                SDLGamepad.SDL_CloseGamepad(pad.handle());
                players[i] = null;
            }
        }
        IntBuffer ids = SDLGamepad.SDL_GetGamepads();
        if (ids != null) {
            for (int i = 0; i < ids.limit(); i++) {
                plugIn(ids.get(i));
            }
            SDLStdinc.SDL_free(ids);
        }
    }

    /** A line such as "Player 1: Xbox Controller" for each gamepad. */
    List<String> names() {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < PLAYERS; i++) {
            Plugged pad = players[i];
            if (pad != null) {
                names.add("Player " + (i + 1) + ": " + pad.name());
            }
        }
        return names;
    }

    @Override
    public void close() {
        SDLInit.SDL_Quit();
    }

    private void plugIn(int id) {
        int free = Arrays.asList(players).indexOf(null);
        if (free >= 0 && Arrays.stream(players).noneMatch(pad -> pad != null && pad.id() == id)) {
            long handle = SDLGamepad.SDL_OpenGamepad(id);
            if (handle != 0) {
                String name = SDLGamepad.SDL_GetGamepadName(handle);
                players[free] = new Plugged(
                        id, handle, name == null ? "a gamepad" : name, EnumSet.noneOf(GamepadControl.class));
            }
        }
    }

    @SuppressWarnings("EnumOrdinal") // The buttons are in SDL's order.
    private static boolean isDown(Plugged pad, GamepadControl control) {
        if (control.sign == 0) {
            return SDLGamepad.SDL_GetGamepadButton(pad.handle(), control.ordinal());
        }
        int travel = control.sign * SDLGamepad.SDL_GetGamepadAxis(pad.handle(), control.axis);
        return travel > (pad.down().contains(control) ? RELEASE : PRESS);
    }
}
