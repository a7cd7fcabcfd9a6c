package vblank.machine.model;

import java.io.PrintStream;
import java.util.Random;
import java.util.function.Consumer;
import vblank.api.Assets;
import vblank.api.Cartridge;

/** What a machine runs: a loaded ROM, or in tests a plain instance. Several machines may share a loaded ROM. */
public interface Program {
    /**
     * What the cartridge's own code is wired to.
     *
     * @param meter where its instructions are charged
     * @param random the console's random numbers
     * @param out where it prints
     * @param stop ends it with a fault that it cannot catch: takes the message and throws {@code Halt}
     */
    record Socket(Meter meter, Random random, PrintStream out, Consumer<String> stop) {}

    /** Makes the cartridge, with static fields of its own. It runs on the CPU thread, and may throw anything. */
    Cartridge insert(Socket socket);

    /** The cartridge's files, with a cache for one machine. What is missing or damaged is a {@code CartridgeFault}. */
    Assets assets();

    /** The 256 colours at power-on, as 0xRRGGBB. */
    int[] palette();

    /** Whether the cartridge is an {@code OwnLoop}. */
    default boolean ownsLoop() {
        return false;
    }

    /** Whether a stack frame is the cartridge's own code. */
    boolean owns(StackTraceElement frame);
}
