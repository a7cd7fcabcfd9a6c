package vblank.web;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import vblank.machine.input.LiveInput;
import vblank.machine.input.Script;
import vblank.machine.model.CartridgeFault;
import vblank.machine.model.Event;

/**
 * The functions that the page's scripts call. An instance of the WebAssembly module holds one machine, as a class loader does on
 * the desktop, so a second run takes a second instance.
 */
public final class Exports {
    private static @Nullable PageMachine machine;
    private static @Nullable LiveInput input;

    private Exports() {}

    /**
     * Powers on with an input script, whose header may give the seed, the settings and save RAM.
     *
     * @param watched whether the browser wants the pictures, the sound and the saves
     * @return what is wrong with the script, or nothing
     */
    @JSExport
    public static String powerOn(Browser browser, String script, boolean watched) {
        try {
            PageFiles.open(browser);
            machine = new PageMachine(browser, Script.parse(script, "script"), watched);
            input = new LiveInput(event -> browser.happened(event.toString()));
            return "";
        } catch (IllegalArgumentException e) {
            return String.valueOf(e.getMessage());
        }
    }

    /** Runs one pass of the game loop, which may take any number of refreshes. */
    @JSExport
    public static void pass() {
        machine().pass();
    }

    /** Sends a live event, written as in a script but with no refresh, such as {@code press a}. */
    @JSExport
    public static void send(String event) {
        machine().send(parse(event));
    }

    /** For a guest: takes more of the host's input, as lines of a script. The first call comes before the first pass. */
    @JSExport
    public static void follow(String lines) {
        machine().follow(Script.parse(lines, "input").events());
    }

    @JSExport
    public static double nextRefresh() {
        return (double) machine().nextRefresh();
    }

    @JSExport
    public static boolean readsText(int player) {
        return machine().readsText(player);
    }

    @JSExport
    public static String setting(String key) {
        return machine().chosen().get(key);
    }

    @JSExport
    public static double torn() {
        return (double) machine().counts().torn();
    }

    /** Ends the run after this many refreshes, or with 0 after as many as {@code vblank run} would take. */
    @JSExport
    public static void stopAfter(double refreshes) {
        machine().stopAfter((long) refreshes);
    }

    /** The report as JSON, or nothing while the run goes on. */
    @JSExport
    public static String report() {
        return machine().report();
    }

    /** The words for a failure that Java cannot catch, with the cartridge's stack as it was then. */
    @JSExport
    public static String describe(boolean overflow, String message) {
        return machine().describe(overflow ? new StackOverflowError() : new CartridgeFault(message));
    }

    // The rest are those of LiveInput. Their events go to the browser, which sends them on.

    @JSExport
    public static void typing(boolean on) {
        input().typing(on);
    }

    /** The button is named as in a script, or is empty. */
    @JSExport
    public static boolean keyDown(String key, String text, boolean shift, String button) {
        return input().keyDown(key, text, shift, button.isEmpty() ? Optional.empty() : Optional.of(pressOf(button)));
    }

    @JSExport
    public static boolean keyTyped(String text) {
        return input().keyTyped(text);
    }

    @JSExport
    public static void keyUp(String key) {
        input().keyUp(key);
    }

    @JSExport
    public static void type(String text) {
        input().type(text);
    }

    @JSExport
    public static void press(String source, String button) {
        input().press(source, pressOf(button));
    }

    @JSExport
    public static void release(String source) {
        input().release(source);
    }

    @JSExport
    public static void releaseAll() {
        input().releaseAll();
    }

    @JSExport
    public static void point(int x, int y) {
        input().point(x, y);
    }

    private static Event.Press pressOf(String button) {
        return (Event.Press) parse("press " + button);
    }

    private static Event parse(String event) {
        return Script.parse("0 " + event, "event").events().get(0).event();
    }

    private static LiveInput input() {
        return Objects.requireNonNull(input);
    }

    private static PageMachine machine() {
        return Objects.requireNonNull(machine);
    }
}
