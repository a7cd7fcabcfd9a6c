package vblank.project.art;

/** A flip, or a quarter turn clockwise. */
public enum Pose {
    FLIP_ACROSS,
    FLIP_DOWN,
    TURN
}
