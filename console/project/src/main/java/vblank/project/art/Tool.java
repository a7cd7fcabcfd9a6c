package vblank.project.art;

/** What dragging the mouse over a picture or a map does. */
public enum Tool {
    PENCIL,
    ERASER,
    FILL,
    LINE,
    RECTANGLE,
    ELLIPSE,
    PICKER,
    /** Marks an area, or moves the one that is marked. */
    SELECT
}
