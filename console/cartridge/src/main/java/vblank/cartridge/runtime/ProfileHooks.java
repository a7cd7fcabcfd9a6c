package vblank.cartridge.runtime;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.profile.Profiler;
import vblank.cartridge.profile.Profiler.Unpaid;

/** What a cartridge that is being profiled calls to pay for its instructions, in place of {@link Hooks}. */
public final class ProfileHooks {
    private static @Nullable Profiler profiler;

    private ProfileHooks() {}

    /** Comes before any of the cartridge's code. */
    public static void connect(Profiler connected) {
        profiler = connected;
    }

    public static Unpaid enter() {
        return profiler().enter();
    }

    public static Unpaid add(Unpaid tab, int block) {
        return new Unpaid(tab, block);
    }

    public static Unpaid settle(Unpaid tab) {
        return profiler().settle(tab);
    }

    public static Unpaid owe(Unpaid tab) {
        return profiler().owe(tab);
    }

    public static void callFrom(int line) {
        profiler().callFrom(line);
    }

    public static void leave(Unpaid emptyTab) {
        profiler().callFrom(emptyTab.number());
    }

    private static Profiler profiler() {
        return Objects.requireNonNull(profiler);
    }
}
