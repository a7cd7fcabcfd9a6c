package vblank.studio;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import javax.swing.JComponent;

/**
 * What one tab shows. It changes files through {@link Studio#edit} alone, so it has no undo or saving of its own. While
 * it has the keys, the console's one-letter shortcuts are off.
 */
public interface Editor {
    JComponent view();

    /** The files that it shows at present. Undo in this tab takes back the last edit to any of them. */
    Set<Path> files();

    /**
     * One of its files has changed other than by its own edit: by an undo, another editor or another program. After a
     * failure the tab shows the message, and this is called again at the next change.
     */
    void reload() throws IOException;

    /** Takes the keys. */
    default void focus() {
        view().requestFocusInWindow();
    }

    /** Writes what has been typed and not yet written, because the tab or the window is closing. */
    default void finish() {}
}
