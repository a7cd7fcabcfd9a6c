package vblank.cartridge.rewrite;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Classes that a game may use without having written them.
 *
 * @param name as messages show it: {@code lib/noise.jar}
 * @param classFile gives a class file for a binary name, or null
 */
public record Library(String name, Function<String, byte @Nullable []> classFile) {}
