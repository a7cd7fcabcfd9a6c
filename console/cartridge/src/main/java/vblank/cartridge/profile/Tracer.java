package vblank.cartridge.profile;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hears of traced code as it runs, on the CPU thread. It costs no cycles, and must run none of the cartridge. */
public interface Tracer {
    /**
     * The code has reached a traced place. True asks for {@link #locals}.
     *
     * @param entering whether a method is just beginning, so that what has happened was its caller's doing
     */
    boolean reached(boolean entering);

    /** The method's variables by name. */
    void locals(Map<String, @Nullable Object> values);
}
