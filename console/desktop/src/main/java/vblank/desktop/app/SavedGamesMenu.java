package vblank.desktop.app;

import java.awt.FileDialog;
import java.awt.Frame;
import java.io.File;
import java.nio.file.Path;
import javax.swing.JMenu;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.Widgets;

/** Offers the copies of a saved game that have been kept, and any save file, such as one that a page has given. */
final class SavedGamesMenu {
    private SavedGamesMenu() {}

    static JMenu of(Session session, Frame owner) {
        return Widgets.menuFilledOnOpening("Bring back a saved game", menu -> {
            for (Path copy : session.player.keptSaves().stream().limit(15).toList()) {
                Widgets.item(
                        menu, "The copy of " + SaveStatesDialog.when(copy), null, () -> session.player.bringBack(copy));
            }
            Widgets.item(menu, "From a file\u2026", null, () -> {
                FileDialog dialog = new FileDialog(owner, "Choose a .sav file");
                dialog.setDirectory(session.dataFolder.resolve("saves").toString());
                dialog.setVisible(true);
                for (File file : dialog.getFiles()) {
                    session.player.bringBack(file.toPath());
                }
            });
        });
    }
}
