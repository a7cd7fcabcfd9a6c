/** All of the machine's threads, and its only use of the wall clock. */
package vblank.machine.threads;
