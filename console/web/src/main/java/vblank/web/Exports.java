package vblank.web;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import vblank.machine.input.Script;
import vblank.machine.model.Event;
import vblank.machine.model.Fault;

/**
 * The functions that player.js calls. An instance of the WebAssembly module holds one machine, as a class loader does on
 * the desktop, so a second run takes a second instance.
 */
public final class Exports {
    private static @Nullable PageMachine machine;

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
        Script.parse("0 " + event, "event")
                .events()
                .forEach(stamped -> machine().send(stamped.event()));
    }

    @JSExport
    public static boolean readsText() {
        return machine().readsText();
    }

    @JSExport
    public static void type(String text) {
        if (!text.isEmpty()) {
            machine().send(new Event.Type(text));
        }
    }

    @JSExport
    public static String setting(String key) {
        return machine().settings().get(key);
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

    /** Where the cartridge last was, for a failure that Java cannot catch. */
    @JSExport
    public static String place() {
        StackTraceElement[] stack = SourcePlace.stack();
        return stack.length == 0 ? "" : Fault.place(stack[0]);
    }

    private static PageMachine machine() {
        return Objects.requireNonNull(machine);
    }
}
