package vblank.desktop.lessons;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.swing.JFileChooser;
import javax.swing.JMenu;
import vblank.cartridge.rom.LoadException;
import vblank.course.exercises.Exercise;
import vblank.desktop.ui.Notices;
import vblank.desktop.ui.Widgets;
import vblank.host.files.NewFolder;
import vblank.project.start.Template;

/** The Exercises menu. Each exercise has one folder, so choosing it again goes on with the work there. */
public final class ExerciseItems {
    private ExerciseItems() {}

    /** The consumer opens a folder in the studio. */
    public static void fill(JMenu menu, Notices notices, Consumer<Path> studio) {
        for (String name : Exercise.NAMES) {
            Exercise exercise = Exercise.builtIn(name);
            Widgets.item(menu, name + ": " + exercise.title(), null, () -> {
                        Path folder =
                                Template.usualFolder().resolve("exercises").resolve(name);
                        try {
                            if (!Files.isDirectory(folder)
                                    || Exercise.ofWork(folder).isEmpty()) {
                                NewFolder.write(folder, exercise.handOut(false));
                            }
                            studio.accept(folder);
                        } catch (IOException | LoadException e) {
                            notices.warn(String.valueOf(e.getMessage()));
                        }
                    })
                    .setName(name);
        }
        menu.addSeparator();
        Widgets.item(menu, "Open an exercise's folder\u2026", null, () -> choose(menu, notices, studio))
                .setMnemonic(KeyEvent.VK_O);
    }

    private static void choose(JMenu menu, Notices notices, Consumer<Path> studio) {
        JFileChooser chooser = new JFileChooser();
        chooser.setDialogTitle("Choose the folder that your teacher gave you");
        chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
        if (chooser.showOpenDialog(menu.getRootPane()) == JFileChooser.APPROVE_OPTION) {
            Path folder = chooser.getSelectedFile().toPath();
            try {
                Exercise.ofWork(folder)
                        .ifPresentOrElse(
                                exercise -> studio.accept(folder),
                                () -> notices.warn(
                                        "That folder has no .exercise file. A teacher makes one that has with 'vblank exercise start'."));
            } catch (LoadException e) {
                notices.warn(e.getMessage());
            }
        }
    }
}
