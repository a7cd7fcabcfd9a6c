/**
 * What the lab measures, with no Swing: where each scanned dot came from, what the CPU did when, how long frames took,
 * and a sentence that explains a picture. All of it listens from outside, and forgets what is older than ten seconds.
 */
package vblank.host.analysis;
