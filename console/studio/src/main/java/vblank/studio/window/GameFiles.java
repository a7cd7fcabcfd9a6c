package vblank.studio.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javax.swing.SwingUtilities;
import vblank.cartridge.rom.LoadException;
import vblank.project.documents.Autosave;
import vblank.project.documents.Documents;
import vblank.project.documents.GameFolder;
import vblank.studio.FileKind;
import vblank.studio.Room;

/** The files of the game that is open: which there are, which editor takes each, and the thread that saves them. */
final class GameFiles {
    private static final int POLLS_A_LISTING = 5;

    final GameFolder game;
    final Documents documents;
    final Autosave autosave;
    private final Runnable relisted;
    private final Map<Path, Optional<FileKind>> kinds = new ConcurrentHashMap<>();
    private volatile List<Path> listed;

    // The saving thread's own.
    private int polls;

    /** @param relisted runs on the Swing thread when files have come or gone */
    GameFiles(GameFolder game, Path dataFolder, Documents.Listener listener, Runnable relisted) throws LoadException {
        this.game = game;
        this.relisted = relisted;
        listed = game.list();
        documents = new Documents(game.folder(), dataFolder, SwingUtilities::invokeLater, listener);
        autosave = new Autosave(documents, this::poll);
        autosave.now(this::poll);
    }

    List<Path> all() {
        return documents.withEdits(listed);
    }

    /** Empty for a file that is edited as text. */
    Optional<FileKind> kind(Path file) {
        return kinds.computeIfAbsent(file, GameFiles::findKind);
    }

    Room room(Path file) {
        return kind(file).map(FileKind::room).orElse(Room.CODE);
    }

    private static Optional<FileKind> findKind(Path file) {
        return FileKinds.ASSETS.stream().filter(kind -> kind.takes(file)).findFirst();
    }

    private void poll() {
        try {
            boolean first = polls == 0;
            List<Path> now = polls++ % POLLS_A_LISTING == 0 ? game.list() : listed;
            if (first || !now.equals(listed)) {
                now.forEach(file -> kinds.put(file, findKind(file)));
                listed = now;
                SwingUtilities.invokeLater(relisted);
            }
        } catch (LoadException unreadable) {
            // The build reads the same folder, and lists that among its problems.
        }
    }
}
