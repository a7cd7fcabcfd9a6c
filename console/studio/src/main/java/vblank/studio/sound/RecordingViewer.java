package vblank.studio.sound;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JPanel;
import vblank.api.Tune;
import vblank.cartridge.assets.AssetException;
import vblank.project.art.AssetFolder;
import vblank.studio.FileKind;
import vblank.studio.Room;
import vblank.studio.Studio;
import vblank.studio.assets.AssetEditor;
import vblank.studio.assets.AssetKind;
import vblank.studio.assets.Icons;
import vblank.studio.assets.Look;
import vblank.studio.assets.Surface;

/** Plays a WAV or OGG file. */
public final class RecordingViewer extends AssetEditor {
    public static final FileKind SOUNDS =
            new AssetKind(Room.SOUNDS, List.of(".wav"), RecordingViewer::new, assets -> List.of());
    public static final FileKind MUSIC =
            new AssetKind(Room.MUSIC, List.of(".ogg"), RecordingViewer::new, assets -> List.of());

    private final Listening listening = new Listening(view(), assets.studio().session().speaker, view()::repaint);
    private Tune recording;

    private RecordingViewer(Path path, Studio studio) throws AssetException {
        super(path, studio);
        recording = load();
        tools.add(controls.toggle(Icons.PLAY, "Play or stop", "SPACE", listening::isPlaying, () -> {
            if (listening.isPlaying()) listening.audition.stop();
            else listening.audition.play(recording, 0);
        }));
        var progress = new Surface() {
            @Override
            protected void draw(Graphics2D g) {
                double played = listening.audition.position().orElse(0);
                var bar = new Rectangle(24, getHeight() / 2, getWidth() - 48, 6);
                Look.fill(g, Look.faint(Look.ink(), 40), bar);
                Look.fill(
                        g,
                        Look.accent(),
                        new Rectangle(bar.x, bar.y, (int) (bar.width * played / recording.length()), bar.height));
                Look.text(
                        g,
                        Look.ink(),
                        String.format(Locale.ROOT, "%.1f of %.1f seconds", played, recording.length()),
                        bar.x,
                        bar.y - 16);
            }
        };
        layOut(progress, progress, new JPanel());
    }

    @Override
    protected void read() throws AssetException {
        listening.audition.stop();
        recording = load();
    }

    @Override
    protected List<String> code() {
        String music = "console.audio().music(console.assets().music(" + literal() + "));";
        String sound = "console.audio().play(console.assets().sound(" + literal() + "));";
        return recording.length() < 5 ? List.of(sound, music) : List.of(music);
    }

    @Override
    protected Optional<Banner> banner() {
        return Optional.of(
                new Banner("A recording has no notes to edit. Change it in a sound program, such as Audacity."));
    }

    private Tune load() throws AssetException {
        return new AssetFolder(assets, "").loadSound(files -> files.music(name));
    }
}
