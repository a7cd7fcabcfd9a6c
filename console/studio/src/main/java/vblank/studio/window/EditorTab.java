package vblank.studio.window;

import java.awt.BorderLayout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.JPanel;
import vblank.cartridge.rom.Disk;
import vblank.studio.Editor;
import vblank.studio.FileKind;
import vblank.studio.code.CodeEditor;
import vblank.studio.code.CodeHost;

/** One open file: its editor, or else the reason why it has none. */
final class EditorTab extends JPanel {
    final Path file;
    private final Optional<FileKind> kind;
    private final CodeHost studio;
    private Optional<Editor> editor = Optional.empty();
    private boolean working;

    EditorTab(Path file, Optional<FileKind> kind, CodeHost studio) {
        super(new BorderLayout());
        this.file = file;
        this.kind = kind;
        this.studio = studio;
        load();
    }

    Optional<Editor> editor() {
        return editor.filter(any -> working);
    }

    Optional<CodeEditor> code() {
        return editor().filter(CodeEditor.class::isInstance).map(CodeEditor.class::cast);
    }

    Set<Path> files() {
        return editor.map(Editor::files).orElse(Set.of(file));
    }

    /** A tab that failed may have failed on any file, so it tries again after every change. */
    void changed(Set<Path> files, Optional<Editor> author) {
        if (!working || (!editor.equals(author) && !Collections.disjoint(files(), files))) {
            load();
        }
    }

    private void load() {
        try {
            if (editor.isPresent()) {
                editor.get().reload();
            } else {
                editor = Optional.of(kind.isPresent() ? kind.get().open(file, studio) : new CodeEditor(file, studio));
            }
            if (!working) {
                present(editor.get().view());
            }
            working = true;
        } catch (IOException e) {
            working = false;
            present(Furniture.padded(
                    Furniture.column(
                            8,
                            Furniture.heading(Disk.name(file) + " cannot be shown", "h3"),
                            Furniture.paragraph(e.getMessage() + "\n\nThe file has been left as it is.")),
                    24,
                    24));
        }
    }

    private void present(JComponent view) {
        removeAll();
        add(view);
        revalidate();
        repaint();
    }

    void finish() {
        editor.ifPresent(Editor::finish);
    }
}
