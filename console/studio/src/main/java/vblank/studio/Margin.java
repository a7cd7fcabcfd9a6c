package vblank.studio;

import java.awt.event.MouseEvent;
import java.nio.file.Path;

/** What stands beside the line numbers of Java files, and what a click there does. Lines count from 1. */
public interface Margin {
    /** A few characters, or none. It is asked while painting, so it must be quick. */
    String note(Path file, int line);

    String tip(Path file, int line);

    void clicked(Path file, int line, MouseEvent click);
}
