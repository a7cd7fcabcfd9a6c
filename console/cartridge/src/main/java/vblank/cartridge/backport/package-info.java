/**
 * The parts of Java 21 and 25 that a game may use, written in Java 17. This is cartridge code: it is packed into the
 * ROMs that call it, and metered there.
 */
package vblank.cartridge.backport;
