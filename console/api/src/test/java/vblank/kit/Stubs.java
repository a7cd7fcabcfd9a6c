package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import vblank.api.Screen;

/** Stand-ins for the hardware, and a way to check that an error explains itself. */
final class Stubs {
    private Stubs() {}

    /** An object that does nothing but write its calls into a log, as in {@code camera[0, 0]}. */
    static <T> T recording(Class<T> type, List<String> log) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, args) -> {
            log.add(method.getName() + (args == null ? "[]" : Arrays.toString(args)));
            return null;
        }));
    }

    static Screen screen() {
        return recording(Screen.class, new ArrayList<>());
    }

    static void assertRefused(Class<? extends RuntimeException> type, String words, Runnable action) {
        String message = assertThrows(type, action::run).getMessage();
        assertTrue(message.contains(words), message);
    }
}
