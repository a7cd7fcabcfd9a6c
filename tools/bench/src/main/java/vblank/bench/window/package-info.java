/** The rows that need a display: launch, host CPU, memory, the delay of a key, and the refreshes that are painted. */
package vblank.bench.window;
