/** Cartridges that exist to be measured. They keep to what the console admits. */
package vblank.bench.work;
