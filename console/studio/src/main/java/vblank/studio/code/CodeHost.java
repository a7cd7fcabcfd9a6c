package vblank.studio.code;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import vblank.project.code.ApiDocs.Topic;
import vblank.studio.Editor;
import vblank.studio.Margin;
import vblank.studio.Studio;

/** What the code editor needs of the studio, beyond what every editor gets. */
public interface CodeHost extends Studio {
    /**
     * As {@link Studio#edit}.
     *
     * @param continues whether it is undone along with the edit before
     * @param atOnce whether the game is built without waiting for a pause in the typing
     */
    void edit(Optional<Editor> author, String label, Map<Path, byte[]> files, boolean continues, boolean atOnce);

    CodeThread codeThread();

    Optional<Margin> margin();

    void showHelp(Topic topic);
}
