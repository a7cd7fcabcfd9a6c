package vblank.host.analysis;

import vblank.machine.model.Mode;

/**
 * A place where a refresh passes from one frame to another. The beam rests at the end of each line and the CPU does not,
 * so two that move at much the same speed pass each other on several lines running. That is one seam.
 *
 * @param line the last line that shows anything of the upper frame
 * @param newerAbove whether the beam overtook the writer, rather than the other way round
 * @param mode how the newer frame reached the displayed page
 */
public record Seam(int line, boolean newerAbove, Mode mode) {}
