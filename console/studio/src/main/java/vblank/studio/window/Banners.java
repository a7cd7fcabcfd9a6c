package vblank.studio.window;

import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import vblank.cartridge.rom.Disk;
import vblank.desktop.ui.Widgets;
import vblank.project.code.FileChanges;
import vblank.studio.Studio;

/** Tells, over the editors, of work that is not where its author thinks it is. Each stays until that is settled. */
final class Banners extends JPanel {
    private final Studio studio;
    private final Map<Path, JComponent> conflicts = new HashMap<>();
    private Optional<JComponent> unsaved = Optional.empty();

    Banners(Studio studio) {
        super(new GridLayout(0, 1, 0, 1));
        this.studio = studio;
    }

    void unsaved(Optional<String> why) {
        unsaved.ifPresent(this::dismiss);
        unsaved = why.map(reason -> banner("Not saved. " + reason));
    }

    void conflict(Path file, Path copy) {
        Runnable settled = () -> Optional.ofNullable(conflicts.remove(file)).ifPresent(this::dismiss);
        settled.run();
        conflicts.put(
                file,
                banner(
                        "Another program changed " + Disk.name(file)
                                + " too, and you see its version. Yours is safe in "
                                + studio.game().name(copy) + ".",
                        Widgets.button("Use mine", "The other version is then kept as the copy", () -> {
                            settled.run();
                            exchange(file, copy);
                        }),
                        Widgets.button("Open mine", "To copy from it", () -> studio.open(copy)),
                        Widgets.button("Keep theirs", "Your copy stays too", settled)));
    }

    private void exchange(Path file, Path copy) {
        try {
            new FileChanges(studio.game(), studio.documents()).exchange(file, copy);
            studio.session()
                    .notices
                    .tell("The other program's version is in " + studio.game().name(copy) + " now.");
        } catch (IOException e) {
            studio.session().notices.warn(String.valueOf(e.getMessage()));
        }
    }

    private JComponent banner(String message, JButton... answers) {
        for (JButton answer : answers) {
            answer.setName("banner-" + answer.getText());
            answer.setMnemonic(answer.getText().charAt(0));
        }
        JTextArea text = Furniture.named(Furniture.paragraph(message), "banner", "Warning");
        text.setRows(2);
        JPanel banner = Furniture.padded(new JPanel(new BorderLayout(12, 0)), 6, 12);
        banner.add(text, BorderLayout.CENTER);
        banner.add(Furniture.row(answers), BorderLayout.EAST);
        add(Furniture.styled(banner, "[dark]background: #54421A; [light]background: #FFF1C7"));
        revalidate();
        return banner;
    }

    private void dismiss(JComponent banner) {
        remove(banner);
        revalidate();
    }
}
