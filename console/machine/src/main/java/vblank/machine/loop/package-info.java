/**
 * The five game loops, a class each.
 */
package vblank.machine.loop;
