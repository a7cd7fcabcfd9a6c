package vblank.desktop.keys;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_START;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_MainThreadCallback;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.desktop.ui.Preferences;
import vblank.host.script.ScriptFile;
import vblank.host.timeline.Run;
import vblank.machine.Setup;
import vblank.machine.model.Event;

/** The real SDL, with its virtual gamepads. */
@DisabledOnOs(
        value = {OS.LINUX, OS.WINDOWS},
        architectures = "aarch64",
        disabledReason = "SDL is not shipped for these")
class SdlGamepadsTest {
    private final List<Event> events = new ArrayList<>();
    private SdlGamepads sdl;

    @TempDir
    Path folder;

    private final class VirtualPad {
        private final int id;
        private final long handle;

        VirtualPad() {
            try (SDL_VirtualJoystickDesc pad = SDL_VirtualJoystickDesc.calloc()) {
                pad.version(SDL_VirtualJoystickDesc.SIZEOF)
                        .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                        .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
                        .nbuttons((short) 15);
                // The binding's own method insists on callbacks that SDL does not need.
                id = JNI.invokePI(pad.address(), SDLJoystick.Functions.AttachVirtualJoystick);
            }
            handle = SDLJoystick.SDL_OpenJoystick(id);
            sdl.poll();
        }

        void button(int button, boolean down) {
            assertTrue(SDLJoystick.SDL_SetJoystickVirtualButton(handle, button, down));
            sdl.poll();
        }

        void move(int axis, double... places) {
            for (double place : places) {
                assertTrue(SDLJoystick.SDL_SetJoystickVirtualAxis(handle, axis, (short) (place * Short.MAX_VALUE)));
                sdl.poll();
            }
        }

        void unplug() {
            assertTrue(SDLJoystick.SDL_DetachVirtualJoystick(id));
            sdl.poll();
        }
    }

    @BeforeEach
    void startSdl() {
        sdl = new SdlGamepads(new PadInput(new KeyMap(new Preferences(folder, Assertions::fail)), events::add));
        sdl.poll();
        assumeTrue(sdl.names().isEmpty(), "a real gamepad is plugged in");
    }

    @AfterEach
    void stopSdl() {
        sdl.close();
    }

    /** Linux's news of a new gamepad waits for the same call as this task does. A virtual gamepad does not. */
    @Test
    void pollingDoesTheWorkThatSdlLeavesForItsEventLoop() {
        AtomicBoolean done = new AtomicBoolean();
        try (SDL_MainThreadCallback task = SDL_MainThreadCallback.create(nothing -> done.set(true))) {
            CompletableFuture.runAsync(() -> SDLInit.SDL_RunOnMainThread(task, 1, false))
                    .join();
            sdl.poll();
            assertTrue(done.get());
        }
    }

    @Test
    void bluetoothPadsStayInTheModeThatOtherProgramsCanRead() {
        assertEquals("auto", SDLHints.SDL_GetHint(SDLHints.SDL_HINT_JOYSTICK_ENHANCED_REPORTS));
    }

    @Test
    void aStickHasADeadZoneAndDoesNotChatterAtItsEdge() {
        VirtualPad pad = new VirtualPad();
        pad.move(SDL_GAMEPAD_AXIS_LEFTX, 0.1, -0.3, 0.4);
        assertEquals(List.of(), events);
        pad.move(SDL_GAMEPAD_AXIS_LEFTX, 0.46, 0.44, 0.46, 0.2);
        pad.move(SDL_GAMEPAD_AXIS_LEFTY, -1);
        assertEquals("[press right, release right, press up]", events.toString());
    }

    @Test
    void unpluggingLetsGoAndFreesThePlayerWithoutMovingTheOthers() {
        VirtualPad first = new VirtualPad();
        VirtualPad second = new VirtualPad();
        first.button(SDL_GAMEPAD_BUTTON_SOUTH, true);
        first.unplug();
        second.button(SDL_GAMEPAD_BUTTON_DPAD_RIGHT, true);
        new VirtualPad().button(SDL_GAMEPAD_BUTTON_START, true);
        assertEquals("[press a, release a, press p2-right, press start]", events.toString());
    }

    @Test
    void aFifthGamepadWaitsForAFreePlayer() {
        List<VirtualPad> pads = List.of(new VirtualPad(), new VirtualPad(), new VirtualPad(), new VirtualPad());
        new VirtualPad().button(SDL_GAMEPAD_BUTTON_SOUTH, true);
        assertEquals(List.of(), events);
        pads.get(2).unplug();
        sdl.poll();
        assertEquals("[press p3-a]", events.toString());
    }

    @Test
    void aRecordingOfTwoGamepadsReplaysToItsHash() throws Exception {
        Rom rom = Cartridges.load(Files.writeString(folder.resolve("Race.java"), """
                import vblank.api.*;
                class Race implements Cartridge {
                    int[] x = new int[3];
                    public void update(Console c) {
                        for (int p = 1; p <= 2; p++) if (c.input(p).held(Button.RIGHT)) x[p]++;
                    }
                    public void draw(Screen s) { s.pixel(x[1], 1, 7); s.pixel(x[2], 2, 7); }
                }
                """));
        VirtualPad first = new VirtualPad();
        VirtualPad second = new VirtualPad();
        List<Runnable> moves = List.of(
                () -> first.button(SDL_GAMEPAD_BUTTON_DPAD_RIGHT, true),
                () -> second.move(SDL_GAMEPAD_AXIS_LEFTX, 1),
                second::unplug);
        try (Run live = new Run(new Setup(rom))) {
            for (Runnable move : moves) {
                move.run();
                events.forEach(live::send);
                events.clear();
                live.machine().run(10);
            }
            assertEquals(live.hash(), replay(rom, live.recording()));
            assertNotEquals(live.hash(), replay(rom, live.recording().replace("p2-right", "p2-left")));
        }
    }

    private String replay(Rom rom, String recording) throws Exception {
        Path file = Files.writeString(folder.resolve("run.txt"), recording);
        try (Run again = new Run(new Setup(rom).script(ScriptFile.read(file).events()))) {
            again.machine().run(30);
            return again.hash();
        }
    }
}
