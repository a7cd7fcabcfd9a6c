/** Turns a ROM into a web page. It is a jar of its own, which {@code vblank build --web} runs in a second JVM. */
package vblank.export;
