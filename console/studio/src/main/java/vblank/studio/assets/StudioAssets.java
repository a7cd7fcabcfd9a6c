package vblank.studio.assets;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.ActionEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.AssetSource;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.ManifestFile;
import vblank.project.art.AssetFolder;
import vblank.studio.Editor;
import vblank.studio.Studio;

/** The assets of the project that is open, with the edits that are not on the disk yet. */
public record StudioAssets(Studio studio) implements AssetSource {
    /** Makes the files of a new asset, given its name with no ending. */
    public interface Maker {
        Map<String, byte[]> make(AssetFolder folder, String stem) throws AssetException;
    }

    @Override
    public List<String> names() {
        return studio.files().stream()
                .filter(file -> file.startsWith(studio.assetFolder()))
                .map(this::name)
                .toList();
    }

    @Override
    public byte[] read(String name) throws AssetException {
        try {
            return studio.documents()
                    .read(path(name))
                    .orElseThrow(() -> new AssetException("There is no " + name + " any more."));
        } catch (IOException e) {
            throw new AssetException(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public String place() {
        return "among the game's assets";
    }

    public String name(Path file) {
        return studio.assetFolder().relativize(file).toString().replace('\\', '/');
    }

    public Path path(String name) {
        return studio.assetFolder().resolve(name).normalize();
    }

    public AssetFolder folder() throws AssetException {
        try {
            Optional<byte[]> properties =
                    studio.documents().read(studio.folder().resolve(ManifestFile.NAME));
            return new AssetFolder(
                    this,
                    ManifestFile.parse(properties.orElse(new byte[0]), ManifestFile.NAME)
                            .palette());
        } catch (IOException | LoadException e) {
            throw new AssetException(String.valueOf(e.getMessage()));
        }
    }

    public void write(Optional<Editor> author, String label, Map<String, byte[]> files) {
        studio.edit(
                author,
                label,
                files.entrySet().stream().collect(Collectors.toMap(file -> path(file.getKey()), Map.Entry::getValue)));
    }

    /** A room's button, which asks for a name and for what {@code fields} adds, and opens the file with this ending. */
    public Action newFile(String title, String stem, String ending, Function<Form, Maker> fields) {
        return new AbstractAction(title) {
            @Override
            public void actionPerformed(ActionEvent event) {
                ask(
                        KeyboardFocusManager.getCurrentKeyboardFocusManager().getActiveWindow(),
                        title,
                        stem,
                        ending,
                        fields);
            }
        };
    }

    void ask(@Nullable Component owner, String title, String stem, String ending, Function<Form, Maker> fields) {
        var form = new Form();
        Supplier<String> typed = form.text("Name", new AssetFolder(this, "").freeStem(stem));
        Maker maker = fields.apply(form);
        form.ask(owner, title, () -> {
            String name = folder().newStem(typed.get(), ending);
            write(Optional.empty(), title, maker.make(folder(), name));
            studio.open(path(name + ending)).ifPresent(editor -> SwingUtilities.invokeLater(editor::focus));
        });
    }
}
