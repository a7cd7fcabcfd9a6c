/** Measures Vblank beside its peers and prints the table in docs/performance.md. It is never shipped. */
package vblank.bench;
