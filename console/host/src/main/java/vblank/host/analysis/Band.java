package vblank.host.analysis;

import vblank.machine.model.Mode;

/**
 * A stretch of a refresh that came from one frame, or from several in a row that are alike in every byte.
 *
 * @param start the address of its first dot
 * @param end the address after its last
 * @param look the same for frames that are alike, and greater for a newer frame that differs
 * @param mode how its frame reached the displayed page
 */
public record Band(int start, int end, long firstFrame, long lastFrame, long look, Mode mode) {}
