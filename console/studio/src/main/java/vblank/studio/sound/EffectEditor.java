package vblank.studio.sound;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.JPanel;
import vblank.api.Assets;
import vblank.api.Tune;
import vblank.api.Wave;
import vblank.cartridge.assets.AssetException;
import vblank.machine.model.Words;
import vblank.machine.sound.Effect;
import vblank.project.sound.Sketch;
import vblank.project.sound.Step;
import vblank.studio.FileKind;
import vblank.studio.Room;
import vblank.studio.Studio;
import vblank.studio.assets.AssetKind;
import vblank.studio.assets.Icons;
import vblank.studio.assets.Panels;

/** Draws a sound effect, and plays it after each change. */
public final class EffectEditor extends NotesEditor {
    public static final FileKind KIND = new AssetKind(
            Room.SOUNDS,
            List.of(".sfx"),
            EffectEditor::new,
            assets -> List.of(assets.newFile(
                    "New sound",
                    "sound",
                    ".sfx",
                    form -> (folder, stem) ->
                            file(stem + ".sfx", Sketch.named(stem, new Random()).score()))));

    private final Random random = new Random();
    private final EffectChart chart = new EffectChart(this, controls);

    /** The wave of the steps that are drawn next. */
    Wave wave = Wave.PULSE;

    boolean glide;
    boolean erasing;

    private EffectEditor(Path path, Studio studio) throws AssetException, IOException {
        super(path, studio, Sketch.blank().score());
        tools.add(controls.button(Icons.PLAY, "Play", "SPACE, ENTER", this::play));
        tools.add(Panels.row(
                controls.toggle(Icons.PENCIL, "Pencil", "B", () -> !erasing, () -> erasing = false),
                controls.toggle(Icons.ERASER, "Eraser", "E", () -> erasing, () -> erasing = true)));
        tools.add(Panels.row(
                controls.toggle(Icons.SLIDE, "Slide from each step to the next", "", () -> glide, () -> {
                    glide = !glide;
                    editNotes("Slide", note -> note);
                }),
                controls.toggle(Icons.VIBRATO, "Vibrato", "", this::wavers, () -> {
                    boolean wavers = !wavers();
                    editNotes("Vibrato", note -> note.wavering(wavers));
                }),
                controls.button(
                        Icons.UP,
                        "A semitone higher",
                        "UP",
                        () -> editNotes("Higher", note -> note.at(note.pitch() + 1))),
                controls.button(
                        Icons.DOWN,
                        "A semitone lower",
                        "DOWN",
                        () -> editNotes("Lower", note -> note.at(note.pitch() - 1)))));
        tools.add(Panels.row(
                Panels.quiet("Tempo "),
                controls.number(
                        "How fast the steps go by",
                        20,
                        600,
                        20,
                        () -> score.tempo(),
                        tempo -> edit("Tempo", score.withSetting("tempo", tempo))),
                controls.label(() ->
                        String.format(Locale.ROOT, "  %.2f s", score.tune().length()))));
        var makers = new JPanel(new GridLayout(0, 2, UIScale.scale(4), UIScale.scale(4)));
        for (Sketch.Kind kind : Sketch.Kind.values()) {
            String word = Words.of(kind);
            makers.add(controls.button(
                    kind.name().charAt(0) + word.substring(1),
                    "A new " + word + " each time",
                    "",
                    () -> edit("Make a sound", sketch().random(kind, random).score())));
        }
        makers.add(controls.button(
                "Vary",
                "Change this sound a little",
                "V",
                () -> edit("Vary", sketch().varied(random).score())));
        layOut(chart, chart, Panels.section("Make one", makers));
    }

    Sketch sketch() {
        return new Sketch(score);
    }

    @Override
    protected List<String> code() {
        return List.of("console.audio().play(console.assets().sound(" + literal() + "));");
    }

    @Override
    Object load(Assets files) {
        return files.sound(name);
    }

    @Override
    void changed() {
        List<Step> notes = notes().toList();
        if (notes.stream().map(Step::pitch).distinct().count() > 1) glide = sketch().glides();
        if (!notes.isEmpty() && !hasWave(wave)) wave = notes.get(0).wave();
        if (chart.isShowing()) play();
    }

    @Override
    void setWave(Wave next) throws AssetException, IOException {
        wave = next;
        edit(
                "Wave",
                new Sketch(score.withWave(0, next))
                        .withEachNote(note -> note.on(next), glide)
                        .score());
    }

    @Override
    boolean hasWave(Wave asked) {
        return notes().findAny().isEmpty() ? asked == wave : notes().anyMatch(note -> note.wave() == asked);
    }

    @Override
    void playheadMoved() {
        chart.repaint();
    }

    boolean wavers() {
        return notes().anyMatch(Step::vibrato);
    }

    private Stream<Step> notes() {
        return sketch().steps().stream().filter(Step::sounds);
    }

    private void play() {
        if (isReadable()) listening.audition.play(Effect.of(Tune.once(score.text())));
    }

    private void editNotes(String label, UnaryOperator<Step> change) throws AssetException, IOException {
        edit(label, sketch().withEachNote(change, glide).score());
    }
}
