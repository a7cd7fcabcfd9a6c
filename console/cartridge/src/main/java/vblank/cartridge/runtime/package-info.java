/**
 * What rewritten cartridge code calls: the meter, the limits, and repeatable stand-ins for parts of the JDK.
 *
 * <p>Every inserted cartridge gets its own copy of these classes, defined by its own class loader. Their static fields
 * therefore belong to one machine and its CPU thread, and the JIT compiler can treat the final ones as constants. The
 * classes are public only because cartridge code links to them; nothing else may call them.
 */
package vblank.cartridge.runtime;
