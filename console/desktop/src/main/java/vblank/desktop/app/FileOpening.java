package vblank.desktop.app;

import java.awt.Component;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.TransferHandler;
import javax.swing.filechooser.FileNameExtensionFilter;
import vblank.cartridge.assets.Names;
import vblank.cartridge.rom.Disk;
import vblank.desktop.screen.CartridgeOpener;
import vblank.host.driving.Options;

/** The two ways of opening a file: choosing it, and dropping it on the window. */
final class FileOpening extends TransferHandler {
    private final CartridgeOpener loading;

    private final StudioToggle studio;

    FileOpening(CartridgeOpener loading, StudioToggle studio) {
        this.studio = studio;
        this.loading = loading;
    }

    /** In the studio, what has source is opened to edit. */
    void open(Path cartridge) {
        if (studio.open().isPresent() && !Names.ending(Disk.name(cartridge)).equals(".rom")) {
            studio.edit(cartridge);
        } else {
            loading.open(cartridge.toString(), Options.NONE);
        }
    }

    Optional<Path> choose(Component parent, String title) {
        String start = loading.recent().stream().findFirst().orElse("./x");
        JFileChooser chooser =
                new JFileChooser(new File(start).getAbsoluteFile().getParentFile());
        chooser.setDialogTitle(title);
        chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
        chooser.setFileFilter(
                new FileNameExtensionFilter("Cartridges (.java, .rom, a project folder)", "java", "rom", "properties"));
        return chooser.showOpenDialog(parent) == JFileChooser.APPROVE_OPTION
                ? Optional.of(chooser.getSelectedFile().toPath().toAbsolutePath())
                : Optional.empty();
    }

    @Override
    public boolean canImport(TransferSupport drop) {
        if (drop.isDrop()) {
            // Accepting a move would let the file manager delete the original.
            if ((drop.getSourceDropActions() & COPY) == 0) {
                return false;
            }
            drop.setDropAction(COPY);
        }
        return drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
    }

    @Override
    public boolean importData(TransferSupport drop) {
        try {
            if (drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> files
                    && !files.isEmpty()
                    && files.get(0) instanceof File) {
                List<Path> all = files.stream()
                        .map(each -> ((File) each).toPath().toAbsolutePath())
                        .toList();
                if (!studio.showing().map(bench -> bench.take(all)).orElse(false)) {
                    open(all.get(0));
                }
                return true;
            }
            return false;
        } catch (UnsupportedFlavorException | IOException notFiles) {
            return false;
        }
    }
}
