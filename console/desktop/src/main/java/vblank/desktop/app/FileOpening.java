package vblank.desktop.app;

import java.awt.Component;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.util.List;
import javax.swing.JFileChooser;
import javax.swing.TransferHandler;
import javax.swing.filechooser.FileNameExtensionFilter;
import vblank.desktop.screen.CartridgeOpener;
import vblank.host.driving.Options;

/** The two ways of opening a file: choosing it, and dropping it on the window. */
final class FileOpening extends TransferHandler {
    private final CartridgeOpener loading;

    FileOpening(CartridgeOpener loading) {
        this.loading = loading;
    }

    void choose(Component parent) {
        String start = loading.recent().stream().findFirst().orElse("./x");
        JFileChooser chooser =
                new JFileChooser(new File(start).getAbsoluteFile().getParentFile());
        chooser.setDialogTitle("Open a cartridge");
        chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
        chooser.setFileFilter(
                new FileNameExtensionFilter("Cartridges (.java, .rom, a project folder)", "java", "rom", "properties"));
        if (chooser.showOpenDialog(parent) == JFileChooser.APPROVE_OPTION) {
            loading.open(chooser.getSelectedFile().getAbsolutePath(), Options.NONE);
        }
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
                    && files.get(0) instanceof File file) {
                loading.open(file.getAbsolutePath(), Options.NONE);
                return true;
            }
            return false;
        } catch (UnsupportedFlavorException | IOException notFiles) {
            return false;
        }
    }
}
