package vblank.harness;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import vblank.api.Button;
import vblank.api.Cartridge;
import vblank.api.MouseButton;
import vblank.api.Screen;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.cartridge.source.ProjectAssets;
import vblank.host.capture.Png;
import vblank.host.timeline.Run;
import vblank.host.timeline.Timeline;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.input.Script;
import vblank.machine.model.Beam;
import vblank.machine.model.Control;
import vblank.machine.model.Event;
import vblank.machine.model.Program;
import vblank.machine.model.Settings;
import vblank.machine.threads.ThreadedMachine.Video;

/**
 * The real machine, for a test to drive. It powers on at the first button or run, with seed 0 and empty save RAM, and
 * touches no saved game. A fault in the cartridge fails the test with an {@link AssertionError}.
 *
 * <pre>{@code
 * try (TestConsole console = TestConsole.of(new Ball())) {
 *     console.press(Button.RIGHT).run(10);
 *     assertEquals(Palette.YELLOW, console.pixel(90, 60));
 * }
 * }</pre>
 */
public final class TestConsole implements AutoCloseable {
    private final Setup setup;
    private final Observer observer = new Observer();
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private @Nullable Timeline run;
    private @Nullable Cartridge instance;

    private TestConsole(Program program, Settings settings) {
        setup = new Setup(program).settings(settings).out(new PrintStream(printed, true, StandardCharsets.UTF_8));
    }

    /** Loads a built-in game, a ROM, a Java file or a project folder, metered as in {@code vblank run}. */
    public static TestConsole load(String cartridge) {
        try {
            Rom rom = Cartridges.load(cartridge);
            return new TestConsole(rom, Settings.DEFAULT.with(rom.manifest().settings()));
        } catch (LoadException e) {
            throw new AssertionError(e.getMessage(), e);
        }
    }

    /** Runs an instance, unmetered, so that the test can look at its fields. It has the assets of the working folder. */
    public static TestConsole of(Cartridge cartridge) {
        return of(cartridge, Path.of("."));
    }

    /** Runs an instance, unmetered, with the assets and palette of a project folder. */
    public static TestConsole of(Cartridge cartridge, Path project) {
        try {
            TestConsole console = new TestConsole(ProjectAssets.with(cartridge, project), Settings.DEFAULT);
            console.instance = cartridge;
            return console;
        } catch (LoadException e) {
            throw new AssertionError(e.getMessage(), e);
        }
    }

    /** Changes a setting, now or at power-on, as on the command line: {@code set("mode", "single")}. */
    public TestConsole set(String key, String value) {
        if (run != null) {
            return send(new Event.Setting(key, value));
        }
        setup.settings(setup.settings().with(key, value));
        return this;
    }

    /** Sets the seed, before power-on. */
    public TestConsole seed(long value) {
        requireOff("seed");
        setup.seed(value);
        return this;
    }

    /** Sets the start of save RAM, before power-on. */
    public TestConsole saveRam(byte[] bytes) {
        requireOff("saveRam");
        setup.saveRam(bytes);
        return this;
    }

    /** A copy of save RAM as it is now. */
    public byte[] saveRam() {
        return machine().saveRam();
    }

    /** Plays the text of an input script from power-on, with the seed, settings and save RAM that it states. */
    public TestConsole script(String text) {
        requireOff("script");
        setup.script(Script.parse(text, "script"));
        return this;
    }

    /** Holds a button down from the next refresh. */
    public TestConsole press(Button button) {
        return send(new Event.Press(Control.of(button)));
    }

    /** Holds down a button of a player's pad, from 1 to 4. */
    public TestConsole press(int player, Button button) {
        return send(new Event.Press(player, Control.of(button)));
    }

    /** Holds a mouse button down from the next refresh. */
    public TestConsole press(MouseButton button) {
        return send(new Event.Press(Control.of(button)));
    }

    /** Lets go of a button. */
    public TestConsole release(Button button) {
        return send(new Event.Release(Control.of(button)));
    }

    /** Lets go of a button of a player's pad. */
    public TestConsole release(int player, Button button) {
        return send(new Event.Release(player, Control.of(button)));
    }

    /** Lets go of a mouse button. */
    public TestConsole release(MouseButton button) {
        return send(new Event.Release(Control.of(button)));
    }

    /** Presses a button for one update. */
    public TestConsole tap(Button button) {
        return press(button).release(button);
    }

    /** Presses a button of a player's pad for one update. */
    public TestConsole tap(int player, Button button) {
        return press(player, button).release(player, button);
    }

    /** Presses a mouse button for one update. */
    public TestConsole tap(MouseButton button) {
        return press(button).release(button);
    }

    /** Types text, with {@code \b} for Backspace and {@code \n} for Enter. */
    public TestConsole type(String text) {
        return text.isEmpty() ? this : send(new Event.Type(text));
    }

    /** Moves the pointer. */
    public TestConsole mouse(int x, int y) {
        return mouse(1, x, y);
    }

    /** Moves the pointer of a player from 1 to 4. */
    public TestConsole mouse(int player, int x, int y) {
        return send(new Event.Mouse(player, x, y));
    }

    /** Holds a player's mouse button down from the next refresh. */
    public TestConsole press(int player, MouseButton button) {
        return send(new Event.Press(player, Control.of(button)));
    }

    /** Lets go of a player's mouse button. */
    public TestConsole release(int player, MouseButton button) {
        return send(new Event.Release(player, Control.of(button)));
    }

    /** Presses a player's mouse button for one update. */
    public TestConsole tap(int player, MouseButton button) {
        return press(player, button).release(player, button);
    }

    /** Runs some refreshes. With the default settings there is one update in each. */
    public TestConsole run(long refreshes) {
        Machine machine = machine();
        machine.run(refreshes);
        machine.fault().ifPresent(fault -> {
            throw new AssertionError("the cartridge faulted in refresh " + fault.refresh() + "\n" + fault.describe());
        });
        for (Throwable failure : observer.thrown) {
            throw new AssertionError("afterEachUpdate: " + failure, failure);
        }
        return this;
    }

    /** Runs a refresh at a time until a condition holds, and fails the test if that takes more than a limit. */
    public TestConsole runUntil(BooleanSupplier condition, long mostRefreshes) {
        for (long ran = 0; !condition.getAsBoolean(); ran++) {
            if (ran >= mostRefreshes) {
                throw new AssertionError("the condition is still false after " + ran + " refreshes");
            }
            run(1);
        }
        return this;
    }

    /**
     * Goes back by some refreshes, and forgets the buttons and settings that the test has sent since then. A script's events
     * play again. It also gets out of a fault.
     *
     * <p>An instance given to {@link #of} has its fields put back, and the static fields of the classes that it uses. If they
     * hold the JDK's collections, the JVM needs {@code --add-opens java.base/java.util=ALL-UNNAMED}.
     */
    public TestConsole rewind(int refreshes) {
        Timeline timeline = timeline();
        long now = Beam.refresh(machine().dot());
        if (refreshes < 0 || refreshes > now) {
            throw new IllegalArgumentException("rewind takes 0 to " + now + " refreshes here, not " + refreshes);
        }
        long dot = (now - refreshes) * Beam.DOTS_PER_REFRESH;
        if (dot < machine().dot()) {
            observer.unbooted.ifPresent(Unbooted::requirePossible);
            observer.rewinding = true;
            timeline.seek(dot);
            observer.rewinding = false;
        }
        timeline.forgetFuture();
        observer.thrown.clear();
        byte[] all = printed.toByteArray();
        printed.reset();
        printed.write(all, 0, (int) timeline.printedBytes());
        return this;
    }

    /** Runs an action after every update, which is the one moment when a game is sure to be between two steps. */
    public TestConsole afterEachUpdate(Runnable action) {
        machine();
        observer.afterUpdate.add(action);
        return this;
    }

    /** The palette index of a pixel in the last finished frame. */
    public int pixel(int x, int y) {
        started();
        return observer.lastFrame[address(x, y)] & 0xFF;
    }

    /** The colour, as 0xRRGGBB, that the beam showed at a pixel in the last refresh: tears included. */
    public int shown(int x, int y) {
        return machine().colours()[address(x, y)];
    }

    /** A byte of the memory map. */
    public int peek(int address) {
        int value = machine().peek(address);
        if (value < 0) {
            throw new IllegalArgumentException("nothing is at address 0x" + Integer.toHexString(address));
        }
        return value;
    }

    /** Four bytes of the memory map, lowest first. */
    public int peekInt(int address) {
        return peek(address) | peek(address + 1) << 8 | peek(address + 2) << 16 | peek(address + 3) << 24;
    }

    /** The running cartridge, once it has booted. A loaded one has classes of its own, to be read by reflection. */
    public Cartridge cartridge() {
        return machine().cartridge().orElseThrow(() -> new IllegalStateException("run a refresh first"));
    }

    /** What a loaded cartridge has printed. An instance prints straight to {@code System.out}. */
    public String printed() {
        return printed.toString(StandardCharsets.UTF_8);
    }

    /** The totals so far, as in the report of {@code vblank run}. */
    public Report report() {
        return Report.of(machine().counts(), started().hash());
    }

    /** The run so far as an input script. */
    public String recording() {
        return started().recording();
    }

    /** Writes the last refresh as a PNG, enlarged by a whole number. */
    public void screenshot(Path file, int scale) {
        try {
            Png.write(file, machine().colours(), scale);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    /** Powers off. */
    @Override
    public void close() {
        if (run != null) {
            run.close();
        }
    }

    private static int address(int x, int y) {
        return Objects.checkIndex(y, Screen.HEIGHT) * Screen.WIDTH + Objects.checkIndex(x, Screen.WIDTH);
    }

    private TestConsole send(Event event) {
        started().send(event);
        return this;
    }

    private void requireOff(String method) {
        if (run != null) {
            throw new IllegalStateException("call " + method + " before the first button or run");
        }
    }

    private Machine machine() {
        return started().machine();
    }

    private Run started() {
        return timeline().run();
    }

    private Timeline timeline() {
        if (run == null) {
            observer.unbooted =
                    Optional.ofNullable(instance).map(cartridge -> Unbooted.remember(cartridge, setup.program()));
            run = new Timeline(setup, List.of(), Video.INLINE, List.of(), observer);
        }
        return run;
    }
}
