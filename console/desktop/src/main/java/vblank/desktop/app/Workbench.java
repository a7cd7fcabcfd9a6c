package vblank.desktop.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JMenu;
import vblank.cartridge.rom.LoadException;
import vblank.desktop.keys.KeyMap;
import vblank.desktop.screen.CartridgeOpener;
import vblank.desktop.screen.ScreenView;
import vblank.desktop.screen.Session;
import vblank.project.documents.GameFolder;

/** A page of the studio, as the window knows it. The studio is a module above this one, and no shipped game has it. */
public interface Workbench {
    /**
     * The parts of the window that the studio works with.
     *
     * @param edit opens a game in the studio
     * @param leave goes back to the shelf
     */
    record Host(
            Session session,
            JFrame frame,
            KeyMap keys,
            CartridgeOpener opener,
            ScreenView screen,
            Runnable toggleLab,
            Consumer<Path> edit,
            Runnable leave) {}

    /** Found as a service. */
    interface Maker {
        Workbench newGame(Host host, String template) throws IOException;

        Workbench edit(Host host, GameFolder game) throws IOException, LoadException;
    }

    /** What fills the window. It may put the game's picture inside itself. */
    JComponent view(JComponent game);

    default List<JMenu> menus() {
        return List.of();
    }

    /** Puts the keys where they start, unless the user has put them elsewhere. */
    void focus();

    void escape();

    /** Whether it has taken files that were dropped on the window. */
    default boolean take(List<Path> dropped) {
        return false;
    }

    /** It may ask the user. */
    default boolean mayQuit() {
        return true;
    }

    default void close() {}
}
