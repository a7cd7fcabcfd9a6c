package vblank.studio.sound;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import vblank.api.Assets;
import vblank.api.Tune;
import vblank.api.Wave;
import vblank.cartridge.assets.AssetException;
import vblank.project.art.Tool;
import vblank.project.sound.Part;
import vblank.project.sound.Roll;
import vblank.project.sound.Roll.Note;
import vblank.project.sound.Step;
import vblank.studio.FileKind;
import vblank.studio.Room;
import vblank.studio.Studio;
import vblank.studio.assets.AssetKind;
import vblank.studio.assets.Form;
import vblank.studio.assets.Icons;
import vblank.studio.assets.Look;
import vblank.studio.assets.Panels;
import vblank.studio.assets.Rows;

/** Writes a tune on a piano roll, one voice at a time. */
public final class MusicEditor extends NotesEditor {
    public static final FileKind KIND = new AssetKind(
            Room.MUSIC,
            List.of(".tune"),
            MusicEditor::new,
            assets -> List.of(assets.newFile(
                    "New tune", "tune", ".tune", form -> (folder, stem) -> file(stem + ".tune", Roll.blank()))));

    private static final List<String> KINDS = List.of("pulse", "triangle", "saw", "noise", Part.DRUMS);

    private final PianoRoll piano = new PianoRoll(this, controls);
    private final Set<Integer> muted = new HashSet<>();
    private int solo = -1;
    private boolean looping;

    /** The chosen steps: from the first, where keys put their notes, up to the end. */
    int first;

    int end = 1;
    Tool tool = Tool.PENCIL;

    private MusicEditor(Path path, Studio studio) throws AssetException, IOException {
        super(path, studio, Roll.blank());
        var keys = new NoteKeys(this, controls);
        controls.keys("shift SPACE", () -> play(first * score.stepSeconds()));
        tools.add(controls.toggle(
                Icons.PLAY, "Play or stop. With Shift, play from the chosen step", "SPACE", this::isLooping, () -> {
                    if (isLooping()) stop();
                    else play(0);
                }));
        tools.add(Panels.row(
                tool(Tool.PENCIL, "Pencil"), tool(Tool.ERASER, "Eraser"), tool(Tool.SELECT, "Choose steps")));
        tools.add(Panels.row(
                controls.button(
                        Icons.REPEAT,
                        "Repeat the chosen steps",
                        "ctrl D",
                        () -> edit("Repeat", roll().reaching(end).score().repeated(voice, first, end))),
                controls.enabled(
                        () -> part().repeats().stream().anyMatch(this::isChosen),
                        controls.button(
                                Icons.WRITE_OUT,
                                "Write this repeat out, so that each time can differ",
                                "",
                                () -> edit("Write out", score.writtenOut(voice, this::isChosen))))));
        tools.add(Panels.row(
                Panels.quiet("Tempo "),
                controls.number(
                        "Beats in a minute",
                        20,
                        600,
                        4,
                        () -> score.tempo(),
                        tempo -> edit("Tempo", score.withSetting("tempo", tempo)))));
        tools.add(Panels.row(
                Panels.quiet("Steps "),
                controls.number(
                        "Steps in a beat",
                        1,
                        16,
                        1,
                        () -> score.stepsInBeat(),
                        steps -> edit("Steps", score.withSetting("steps", steps)))));
        tools.add(Panels.row(
                Panels.quiet("Bars "),
                controls.number(
                        "The tune's length",
                        1,
                        999,
                        1,
                        () -> Math.ceil((double) score.length() / score.stepsInBar()),
                        bars -> edit("Length", Roll.lasting(score, (int) bars)))));
        tools.add(keys.octave());
        JComponent voices = Panels.section(
                "Voices",
                Rows.of(controls, Tune.MAX_VOICES, this::voices),
                controls.enabled(
                        () -> score.parts().size() < Tune.MAX_VOICES,
                        controls.button(Icons.ADD, "Add a voice", "", this::addVoice)),
                controls.enabled(
                        () -> score.parts().size() > 1, controls.button(Icons.REMOVE, "Remove this voice", "", () -> {
                            muted.clear();
                            solo = -1;
                            edit("Remove a voice", score.withoutVoice(voice));
                        })));
        layOut(piano, piano.pane, Panels.above(voices, notePanel()));
        SwingUtilities.invokeLater(piano::showNotes);
    }

    Roll roll() {
        return new Roll(score, voice);
    }

    void choose(int from, int to) {
        first = Math.max(0, Math.min(from, score.length()));
        end = Math.max(first + 1, Math.min(to, score.length()));
    }

    /** Scrolls to where the keys put their notes. */
    void follow(int pitch) {
        SwingUtilities.invokeLater(() -> piano.show(first, pitch));
    }

    /** Plays one note, unless the tune is playing. */
    void sound(Step step) {
        if (!isLooping()) listening.audition.play(score.sound(voice, step));
    }

    boolean isLooping() {
        return looping && listening.isPlaying();
    }

    @Override
    protected List<String> code() {
        return List.of("console.audio().music(console.assets().music(" + literal() + "));");
    }

    @Override
    Object load(Assets files) {
        return files.music(name);
    }

    @Override
    void changed() {
        choose(first, end);
        piano.revalidate();
        if (isLooping()) play(listening.audition.position().orElse(0));
        else looping = false;
    }

    @Override
    void setWave(Wave wave) throws AssetException, IOException {
        edit("Wave", score.withWave(voice, wave));
    }

    @Override
    boolean hasWave(Wave wave) {
        return !part().isDrums() && part().wave() == wave;
    }

    @Override
    void playheadMoved() {
        piano.followPlayhead();
    }

    private JComponent tool(Tool choice, String tip) {
        return controls.toggle(Icons.valueOf(choice.name()), tip, "", () -> tool == choice, () -> tool = choice);
    }

    private JComponent notePanel() {
        Supplier<Optional<Step>> note =
                () -> roll().copy(first, end).stream().map(Note::step).findFirst();
        BooleanSupplier pitched = () -> note.get().isPresent() && !part().isDrums();
        var form = new Form();
        form.row(
                "Volume",
                controls.enabled(
                        () -> note.get().isPresent(),
                        controls.slider(
                                0,
                                0.09,
                                () -> note.get().map(Step::volume).orElse(Step.LOUDEST) / 100.0,
                                level -> editNotes(step -> step.loud((int) Math.round(level * 100))))));
        return Panels.section(
                "Note",
                form,
                controls.enabled(
                        pitched,
                        controls.toggle(
                                Icons.SLIDE,
                                "Slide. Drag a note with Shift to say how far",
                                "",
                                () -> note.get()
                                        .filter(step -> step.endPitch() != step.pitch())
                                        .isPresent(),
                                () -> editNotes(step ->
                                        step.slidingTo(step.pitch() + (step.endPitch() == step.pitch() ? 2 : 0))))),
                controls.enabled(
                        pitched,
                        controls.toggle(
                                Icons.VIBRATO,
                                "Vibrato",
                                "",
                                () -> note.get().filter(Step::vibrato).isPresent(),
                                () -> {
                                    boolean wavers =
                                            note.get().filter(Step::vibrato).isEmpty();
                                    editNotes(step -> step.wavering(wavers));
                                })));
    }

    void editNotes(UnaryOperator<Step> change) throws AssetException, IOException {
        edit("Change notes", roll().changed(first, end, change).score());
        roll().copy(first, end).stream().findFirst().ifPresent(note -> sound(note.step()));
    }

    private boolean isChosen(Part.Repeat repeat) {
        return repeat.times() > 1 && repeat.first() < end && repeat.end() > first;
    }

    private List<Rows.Row> voices() {
        return IntStream.range(0, score.parts().size())
                .mapToObj(i -> {
                    String kind = score.part(i).kind();
                    var mute = new Rows.Switch("M", "Mute, only here", muted.contains(i), () -> {
                        if (!muted.remove(i)) muted.add(i);
                        changed();
                    });
                    var alone = new Rows.Switch("S", "Solo, only here", solo == i, () -> {
                        solo = solo == i ? -1 : i;
                        changed();
                    });
                    return new Rows.Row(
                            Icons.valueOf(kind.toUpperCase(Locale.ROOT)),
                            kind,
                            Look.hue(i),
                            i == voice,
                            List.of(mute, alone),
                            () -> chooseVoice(i),
                            () -> {});
                })
                .toList();
    }

    private void chooseVoice(int index) {
        voice = index;
        piano.showNotes();
    }

    private void addVoice() {
        var form = new Form();
        JComboBox<String> kind = form.row("It plays", Form.choice(KINDS));
        form.ask(view(), "New voice", () -> {
            edit("Add a voice", score.withVoice(KINDS.get(kind.getSelectedIndex())));
            chooseVoice(score.parts().size() - 1);
        });
    }

    private void play(double from) {
        looping = true;
        Set<Integer> silent = IntStream.range(0, score.parts().size())
                .filter(i -> solo >= 0 ? i != solo : muted.contains(i))
                .boxed()
                .collect(Collectors.toSet());
        listening.audition.play(Roll.without(score, silent), from);
    }

    private void stop() {
        looping = false;
        listening.audition.stop();
    }
}
