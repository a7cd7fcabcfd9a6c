package vblank.studio.window;

import java.util.List;
import vblank.studio.FileKind;

/** The editors of pictures, maps and sound. A file that none of them takes is opened as text. */
final class FileKinds {
    static final List<FileKind> ASSETS = List.of();

    private FileKinds() {}
}
