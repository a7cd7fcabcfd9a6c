package vblank.studio.window;

import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JOptionPane;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.Limits;
import vblank.cartridge.rom.LoadException;
import vblank.desktop.ui.Widgets;
import vblank.project.code.FileChanges;
import vblank.project.documents.GameFolder;
import vblank.studio.Room;
import vblank.studio.code.CodeEditor;

/** Asks for the names and files that {@link FileChanges} needs. */
final class FileCommands {
    private interface Naming {
        Path apply(String name) throws IOException;
    }

    private final Workspace studio;
    private final GameFiles files;
    private final JFrame frame;
    private final FileChanges changes;

    FileCommands(Workspace studio, GameFiles files, JFrame frame) {
        this.studio = studio;
        this.files = files;
        this.frame = frame;
        changes = new FileChanges(files.game, files.documents);
    }

    /** The buttons under a room's files. */
    List<Action> newFiles(Room room) {
        List<Action> actions = new ArrayList<>();
        if (room == Room.CODE && files.game.isProject()) {
            actions.add(new AbstractAction("New class") {
                @Override
                public void actionPerformed(ActionEvent event) {
                    newClass();
                }
            });
        }
        FileKinds.ASSETS.stream()
                .filter(kind -> kind.room() == room)
                .forEach(kind -> actions.addAll(kind.newFiles(studio)));
        return actions;
    }

    void addTo(JMenu menu) {
        Widgets.item(menu, "New class\u2026", CodeEditor.shifted(KeyEvent.VK_N), this::newClass)
                .setEnabled(files.game.isProject());
        Widgets.item(menu, "Add files\u2026", null, this::choose);
        Widgets.item(
                        menu,
                        "Rename this file\u2026",
                        null,
                        () -> studio.currentFile().ifPresent(this::rename))
                .setEnabled(files.game.isProject());
        Widgets.item(menu, "Delete this file", null, () -> studio.currentFile().ifPresent(this::delete))
                .setEnabled(files.game.isProject());
        Widgets.item(
                menu,
                "Show the game's folder",
                null,
                () -> Furniture.showOutside(studio.folder(), studio.session().notices));
    }

    JPopupMenu popup() {
        JMenu menu = new JMenu();
        addTo(menu);
        return Widgets.popup(menu);
    }

    private void newClass() {
        ask("New class", "Its name, such as Enemy:", "", name -> changes.newClass(name, source()));
    }

    private void rename(Path file) {
        String also = GameFolder.isJava(file) ? " The class is renamed too, wherever it is used." : "";
        ask("Rename", "The new name." + also, Disk.name(file), name -> changes.rename(file, name, files.all()));
    }

    private void delete(Path file) {
        try {
            studio.session()
                    .notices
                    .tell("Moved to " + files.game.name(changes.delete(file)) + ". Ctrl+Z brings it back.");
        } catch (IOException e) {
            studio.session().notices.warn(String.valueOf(e.getMessage()));
        }
    }

    private Path source() {
        return studio.currentFile()
                .filter(file -> GameFolder.isJava(file) && files.game.name(file).startsWith("src/main/"))
                .orElse(studio.mainFile);
    }

    private void ask(String title, String question, String first, Naming naming) {
        String prompt = question;
        Object name = first;
        while ((name = JOptionPane.showInputDialog(frame, prompt, title, JOptionPane.PLAIN_MESSAGE, null, null, name))
                != null) {
            try {
                studio.open(naming.apply(name.toString()))
                        .ifPresent(editor -> SwingUtilities.invokeLater(editor::focus));
                return;
            } catch (IOException e) {
                prompt = e.getMessage() + "\n" + question;
            }
        }
    }

    private void choose() {
        JFileChooser chooser = new JFileChooser();
        chooser.setDialogTitle("Add files to the game");
        chooser.setMultiSelectionEnabled(true);
        if (chooser.showOpenDialog(frame) == JFileChooser.APPROVE_OPTION) {
            add(Stream.of(chooser.getSelectedFiles()).map(File::toPath).toList());
        }
    }

    /** Copies files into the game, and opens them. One of its own is only opened. */
    void add(List<Path> outside) {
        List<Path> own = files.all();
        Furniture.inBackground(() -> outside.forEach(file -> {
            try {
                byte[] bytes = Disk.read(file, Limits.MAX_BYTES);
                SwingUtilities.invokeLater(() -> {
                    try {
                        Path added = own.contains(file) ? file : changes.add(Disk.name(file), bytes, source());
                        // Which editor takes a file may depend on what the disk holds.
                        files.autosave.now(() -> SwingUtilities.invokeLater(() -> studio.open(added)));
                        studio.session().notices.tell("It is in the game as " + files.game.name(added) + ".");
                    } catch (IOException e) {
                        studio.session().notices.warn(String.valueOf(e.getMessage()));
                    }
                });
            } catch (LoadException e) {
                studio.session().notices.warn(String.valueOf(e.getMessage()));
            }
        }));
    }
}
