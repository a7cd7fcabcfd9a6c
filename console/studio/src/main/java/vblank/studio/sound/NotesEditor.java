package vblank.studio.sound;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.Timer;
import javax.swing.text.AbstractDocument;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DocumentFilter;
import org.jspecify.annotations.Nullable;
import vblank.api.Assets;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.api.Wave;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.TypedText;
import vblank.machine.model.Words;
import vblank.project.art.AssetFolder;
import vblank.project.documents.Documents;
import vblank.project.documents.TextChange;
import vblank.project.sound.Part;
import vblank.project.sound.Score;
import vblank.studio.Studio;
import vblank.studio.assets.AssetEditor;
import vblank.studio.assets.Form;
import vblank.studio.assets.Icons;
import vblank.studio.assets.Panels;
import vblank.studio.assets.Surface;

/** What the editors of effects and of music share: a score, its text below the picture of it, and a voice's settings. */
abstract class NotesEditor extends AssetEditor {
    private static final Sound PLAIN =
            Tune.once("pulse: C4").voices().get(0).get(0).sound();

    final Listening listening = new Listening(view(), assets.studio().session().speaker, this::played);

    /** With a mistake in the text, this is the last score that had none. During a drag it is ahead of the file. */
    Score score;

    int voice;

    private final JTextArea text = new JTextArea(5, 1);

    /** Half a word is a mistake, and would stop the game. So text with a mistake is saved only when the typing pauses. */
    private final Timer patience = new Timer(2500, event -> controls.run(this::saveText));

    private Optional<String> mistake = Optional.empty();
    private boolean showing;
    private boolean wasPlaying;

    NotesEditor(Path path, Studio studio, Score blank) {
        super(path, studio);
        score = blank;
        patience.setRepeats(false);
        text.putClientProperty(FlatClientProperties.STYLE_CLASS, "monospaced");
        text.setName("notation");
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        ((AbstractDocument) text.getDocument()).setDocumentFilter(new DocumentFilter() {
            @Override
            public void remove(FilterBypass document, int start, int length) throws BadLocationException {
                replace(document, start, length, "", null);
            }

            @Override
            public void replace(
                    FilterBypass document, int start, int length, String typed, @Nullable AttributeSet style)
                    throws BadLocationException {
                document.replace(start, length, typed, style);
                if (!showing) controls.run(NotesEditor.this::typed);
            }
        });
    }

    /** Reads the file as the game does, to see whether it has a mistake. */
    abstract Object load(Assets files);

    /** The score has changed, or been read. */
    abstract void changed();

    abstract void setWave(Wave wave) throws AssetException, IOException;

    abstract boolean hasWave(Wave wave);

    static Map<String, byte[]> file(String name, Score score) {
        return Map.of(name, score.text().getBytes(UTF_8));
    }

    Part part() {
        return score.part(voice);
    }

    boolean isReadable() {
        return mistake.isEmpty();
    }

    /** Makes this the file's score, as one step to undo. */
    void edit(String label, Score next) throws AssetException, IOException {
        if (!isReadable()) throw new AssetException("First put right the mistake in the text.");
        try {
            write(label, Map.of(name, assets.studio().documents().encode(assets.path(name), next.text())));
        } finally {
            read();
        }
    }

    @Override
    protected void read() throws AssetException, IOException {
        patience.stop();
        String written = TypedText.decode(assets.read(name));
        TextChange change = TextChange.between(text.getText(), written);
        if (!text.getText().equals(written)) {
            showing = true;
            text.replaceRange(change.text(), change.start(), change.end());
            showing = false;
        }
        check(written);
    }

    private void check(String written) {
        try {
            new AssetFolder(assets, "")
                    .with(Map.of(name, written.getBytes(UTF_8)))
                    .loadSound(this::load);
            score = new Score(written);
            voice = Math.min(voice, score.parts().size() - 1);
            mistake = Optional.empty();
            changed();
        } catch (AssetException e) {
            mistake = Optional.ofNullable(e.getMessage());
        }
    }

    @Override
    protected Optional<Banner> banner() {
        return mistake.map(Banner::new);
    }

    /** Puts the picture above the text, and the voice's settings below the editor's own panel. */
    void layOut(Surface work, JComponent picture, JComponent panel) throws AssetException, IOException {
        read();
        text.setCaretPosition(0);
        controls.enabled(this::isReadable, work);
        JScrollPane textPane = new JScrollPane(text);
        textPane.setBorder(BorderFactory.createEmptyBorder());
        super.layOut(
                work, Panels.below(picture, textPane), Panels.above(panel, Panels.above(settings(), new JPanel())));
    }

    private JComponent settings() {
        var form = new Form();
        form.row("Volume", option("volume", 0, 1, PLAIN.volume(), () -> true));
        BooleanSupplier notes = () -> !part().isDrums();
        form.row("Duty", option("duty", 0.05, 0.5, PLAIN.duty(), () -> part().wave() == Wave.PULSE));
        form.row("Attack", option("attack", 0, 0.5, PLAIN.envelope().attack(), notes));
        form.row("Decay", option("decay", 0, 1, PLAIN.envelope().decay(), notes));
        form.row("Sustain", option("sustain", 0, 1, PLAIN.envelope().sustain(), notes));
        form.row("Release", option("release", 0, 1, PLAIN.envelope().release(), notes));
        return Panels.section(
                "Voice",
                form,
                Stream.of(Wave.PULSE, Wave.TRIANGLE, Wave.SAW, Wave.NOISE)
                        .map(wave -> controls.enabled(
                                notes,
                                controls.toggle(
                                        Icons.valueOf(wave.name()),
                                        "The " + Words.of(wave) + " wave",
                                        "",
                                        () -> hasWave(wave),
                                        () -> setWave(wave))))
                        .toArray(Component[]::new));
    }

    private JComponent option(String option, double least, double most, double usual, BooleanSupplier applies) {
        return controls.enabled(
                applies,
                controls.slider(
                        least,
                        most,
                        () -> part().option(option, usual),
                        value -> edit("Voice", score.withOption(voice, option, value))));
    }

    private void typed() throws IOException {
        check(text.getText());
        if (isReadable()) {
            saveText();
        } else {
            assets.studio().documents().draft(assets.path(name), text.getText());
            patience.restart();
        }
    }

    private void saveText() throws IOException {
        patience.stop();
        Documents documents = assets.studio().documents();
        documents.edit("Typing", Map.of(assets.path(name), documents.encode(assets.path(name), text.getText())), true);
    }

    @Override
    public void finish() {
        super.finish();
        if (patience.isRunning()) controls.run(this::saveText);
    }

    private void played() {
        if (wasPlaying != listening.isPlaying()) controls.refresh();
        wasPlaying = listening.isPlaying();
        playheadMoved();
    }

    abstract void playheadMoved();

    /** The steps that have been played. */
    OptionalDouble playhead() {
        return listening.audition.position().stream()
                .map(seconds -> seconds / score.stepSeconds())
                .findFirst();
    }
}
