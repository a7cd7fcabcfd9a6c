package vblank.studio.assets;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javax.swing.Action;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.cartridge.rom.Disk;
import vblank.studio.Editor;
import vblank.studio.FileKind;
import vblank.studio.Room;
import vblank.studio.Studio;

/** The files with some endings, and the editor that opens them. */
public record AssetKind(Room room, List<String> endings, Opener opener, Function<StudioAssets, List<Action>> buttons)
        implements FileKind {
    /** An editor's constructor. */
    public interface Opener {
        AssetEditor open(Path file, Studio studio) throws AssetException, IOException;
    }

    @Override
    public boolean takes(Path file) {
        return endings.contains(Names.ending(Disk.name(file)));
    }

    @Override
    public Editor open(Path file, Studio studio) throws IOException {
        try {
            AssetEditor editor = opener.open(file, studio);
            editor.controls.refresh();
            return editor;
        } catch (AssetException damaged) {
            throw new IOException(damaged.getMessage(), damaged);
        }
    }

    @Override
    public List<Action> newFiles(Studio studio) {
        return buttons.apply(new StudioAssets(studio));
    }
}
