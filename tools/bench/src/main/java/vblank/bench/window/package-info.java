/** The rows that need a display: launch, host CPU, memory, and the refreshes that are painted. */
package vblank.bench.window;
