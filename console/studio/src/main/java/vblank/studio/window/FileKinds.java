package vblank.studio.window;

import java.util.List;
import vblank.studio.FileKind;
import vblank.studio.map.MapEditor;
import vblank.studio.sound.EffectEditor;
import vblank.studio.sound.MusicEditor;
import vblank.studio.sound.RecordingViewer;
import vblank.studio.sprite.SpriteEditor;

/** The editors of pictures, maps and sound. A file that none of them takes is opened as text. */
final class FileKinds {
    static final List<FileKind> ASSETS = List.of(
            SpriteEditor.KIND,
            MapEditor.KIND,
            EffectEditor.KIND,
            RecordingViewer.SOUNDS,
            MusicEditor.KIND,
            RecordingViewer.MUSIC);

    private FileKinds() {}
}
