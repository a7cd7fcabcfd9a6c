package vblank.studio;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import vblank.cartridge.assets.palette.Colours;
import vblank.desktop.screen.ScreenView;
import vblank.desktop.screen.Session;
import vblank.host.driving.Launch;
import vblank.host.driving.Status;
import vblank.project.documents.Documents;
import vblank.project.documents.GameFolder;

/** What the studio offers to its editors and panels, on the Swing thread. Paths are absolute. */
public interface Studio {
    /** The player, the speaker, the preferences and the status line's notices. */
    Session session();

    /** As {@link Session#watch}, until this game is closed. */
    void watch(Consumer<Status> watcher);

    void onClose(Runnable action);

    /** The game's picture. */
    ScreenView screen();

    /** The last good build. */
    Optional<Launch> launch();

    /** Hears of each good build, once the player has been given it. */
    void onBuild(Consumer<Launch> listener);

    GameFolder game();

    /** The project's folder, or else the lone Java file. */
    default Path cartridge() {
        return game().cartridge();
    }

    default Path folder() {
        return game().folder();
    }

    /** Where the game's assets are, or will be. */
    default Path assetFolder() {
        return game().assets();
    }

    /** Every file of the project, in order. */
    List<Path> files();

    /** The palette of the last good build. */
    default Colours colours() {
        return launch().map(built -> built.rom().colours()).orElse(Colours.DEFAULT);
    }

    /** To read files with. */
    Documents documents();

    /**
     * Changes or makes files as one step to undo. They are saved, the game gets them, and the other editors that show
     * them reload. A failure is told to the user.
     *
     * @param author is not reloaded
     */
    void edit(Optional<Editor> author, String label, Map<Path, byte[]> files);

    /** Shows a file in its room. It gives no editor if the file cannot be opened. */
    Optional<Editor> open(Path file);

    /** Shows a text file at a line, counted from 1. */
    void open(Path file, int line);

    /** Waits until every edit is on the disk, and gives the reason if one is not. Call it off the Swing thread. */
    Optional<String> save();

    /** Puts a panel in a tab under the game. The last is shown. */
    void addPanel(String title, JComponent panel);

    /** Shows a panel in a tab beside the problems and the output, in place of any earlier one of that title. */
    void showAnswer(String title, JComponent answer);

    /** Sets the code's margin, and paints it again. */
    void margin(Margin margin);

    /** Shows another cartridge in the game's place, paused at a refresh, until the next edit. */
    void preview(Launch launch, long refresh);
}
