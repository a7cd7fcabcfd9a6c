/** Runs cartridges in tests, with no window and on virtual time. See {@link vblank.harness.TestConsole}. */
package vblank.harness;
