package vblank.studio;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.swing.Action;

/** Plugs an editor into the studio. The first kind that takes a file opens it. */
public interface FileKind {
    Room room();

    /** Whether this kind's room lists the file. It is asked off the Swing thread, and may look at the disk. */
    boolean takes(Path file);

    /** The message of a failure is shown in the editor's place. */
    Editor open(Path file, Studio studio) throws IOException;

    /** The room's buttons, such as "New sprite". */
    default List<Action> newFiles(Studio studio) {
        return List.of();
    }
}
