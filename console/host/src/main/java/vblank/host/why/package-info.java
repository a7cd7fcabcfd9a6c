/** Answers questions about a run, by running it again with a watch set. */
package vblank.host.why;
