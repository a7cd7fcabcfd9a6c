package vblank.desktop.keys;

import java.awt.Component;
import java.awt.event.HierarchyEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.SwingUtilities;

/**
 * Brings gamepads to the window that has the keys. A process has one SDL, so there is one thread that polls it. All else
 * here belongs to the Swing thread.
 */
public final class Gamepads {
    /** Loading SDL takes a moment, which the first picture should not have to share. */
    private static final int START_MILLIS = 500;

    private static final int POLL_MILLIS = 4;
    private static final int SEARCH_MILLIS = 250;

    /** Hears of gamepads. */
    @FunctionalInterface
    public interface Listener {
        void changed(int player, GamepadControl control, boolean down);

        /** A gamepad has come or gone, or {@link Gamepads#status} has changed otherwise. */
        default void statusChanged() {}
    }

    private static final Map<Listener, Component> listeners = new LinkedHashMap<>();
    private static List<String> status = List.of("Looking for gamepads\u2026");
    private static boolean started;

    private Gamepads() {}

    /** The listener gets presses while a component shows in the active window. Releases reach it in any case. */
    public static void listen(Component component, Listener listener) {
        component.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && component.isShowing()) {
                listeners.put(listener, component);
                start();
            } else if (!component.isDisplayable()) {
                listeners.remove(listener, component);
            }
        });
    }

    /** Lines that say which gamepads there are, or why there are none. */
    static List<String> status() {
        return status;
    }

    private static void start() {
        if (!started) {
            started = true;
            Thread thread = new Thread(Gamepads::poll, "vblank-gamepads");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private static void poll() {
        try {
            Thread.sleep(START_MILLIS);
            SdlGamepads sdl = new SdlGamepads(
                    (player, control, down) -> SwingUtilities.invokeLater(() -> deliver(player, control, down)));
            List<String> known = List.of();
            while (true) {
                sdl.poll();
                List<String> names = sdl.names();
                List<String> now = names.isEmpty() ? List.of("No gamepad is plugged in.") : names;
                if (!now.equals(known)) {
                    known = now;
                    announce(now);
                }
                Thread.sleep(names.isEmpty() ? SEARCH_MILLIS : POLL_MILLIS);
            }
        } catch (LinkageError | RuntimeException e) {
            announce(List.of("Gamepads are off, because the SDL library cannot be used here:", e.toString()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void deliver(int player, GamepadControl control, boolean down) {
        // Chosen first, so that the press that starts a game from the shelf does not reach the game too.
        List<Listener> hearing = listeners.entrySet().stream()
                .filter(entry -> !down || isInFront(entry.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        hearing.forEach(listener -> listener.changed(player, control, down));
    }

    private static boolean isInFront(Component component) {
        return component.isShowing()
                && SwingUtilities.getWindowAncestor(component).isFocused();
    }

    private static void announce(List<String> lines) {
        SwingUtilities.invokeLater(() -> {
            status = lines;
            List.copyOf(listeners.keySet()).forEach(Listener::statusChanged);
        });
    }
}
