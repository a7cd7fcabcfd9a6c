/**
 * Turns a cartridge's class files into code that the machine can trust: checked against an allow-list, charged for
 * every instruction, the same on every run, and unable to ignore a stop. {@link vblank.cartridge.rewrite.Code} is the way
 * in. Only the cartridge's classes are rewritten, never the JDK's.
 */
package vblank.cartridge.rewrite;
