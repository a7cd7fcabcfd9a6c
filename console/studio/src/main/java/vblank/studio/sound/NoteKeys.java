package vblank.studio.sound;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JComponent;
import vblank.cartridge.assets.AssetException;
import vblank.project.sound.Roll.Note;
import vblank.project.sound.Step;
import vblank.studio.assets.Controls;
import vblank.studio.assets.Panels;

/** The keyboard as a piano, laid out as in a tracker, and the keys that change the chosen steps. */
final class NoteKeys {
    private static final List<String> OCTAVES = List.of("ZSXDCVGBHNJM", "Q2W3ER5T6Y7UI9O0P");

    /** Notes that have been copied, from any tune, and the steps that they took. */
    private static List<Note> copied = List.of();

    private static int copiedSteps = 1;

    private final MusicEditor editor;
    private final Controls controls;
    private int octave = 4;

    NoteKeys(MusicEditor editor, Controls controls) {
        this.editor = editor;
        this.controls = controls;
        for (String row : OCTAVES) {
            for (int i = 0; i < row.length(); i++) {
                char key = row.charAt(i);
                controls.keys(
                        String.valueOf(key), () -> press(key, 12 * (octave + OCTAVES.indexOf(row)) + row.indexOf(key)));
            }
        }
        controls.keys("K", () -> press('K', -1));
        controls.keys("MINUS", this::hold);
        controls.keys("PERIOD", () -> enter(Step.REST));
        controls.keys("DELETE", this::erase);
        controls.keys("BACK_SPACE", () -> {
            if (editor.end == editor.first + 1 && editor.roll().at(editor.first).isEmpty()) go(editor.first - 1);
            erase();
        });
        controls.keys("LEFT", () -> go(editor.first - 1));
        controls.keys("RIGHT", () -> go(editor.end));
        controls.keys("HOME", () -> go(0));
        controls.keys("shift LEFT", () -> editor.choose(editor.first, editor.end - 1));
        controls.keys("shift RIGHT", () -> editor.choose(editor.first, editor.end + 1));
        Map.of("UP", 1, "DOWN", -1, "shift UP", 12, "shift DOWN", -12)
                .forEach((key, semitones) -> controls.keys(key, () -> {
                    if (!editor.part().isDrums()) editor.editNotes(step -> step.at(step.pitch() + semitones));
                }));
        controls.keys("ctrl A", () -> editor.choose(0, editor.score.length()));
        controls.keys("ctrl C", () -> copy(editor));
        controls.keys("ctrl X", () -> {
            copy(editor);
            erase();
        });
        controls.keys("ctrl V", () -> {
            editor.edit(
                    "Paste",
                    editor.roll()
                            .erase(editor.first, editor.first + copiedSteps)
                            .paste(copied, editor.first)
                            .score());
            editor.choose(editor.first, editor.first + copiedSteps);
        });
    }

    JComponent octave() {
        return Panels.row(
                Panels.quiet("Octave "),
                controls.number(
                        "The keys from Z play this octave, and those from Q the next",
                        0,
                        7,
                        1,
                        () -> octave,
                        chosen -> octave = (int) chosen));
    }

    private static void copy(MusicEditor editor) {
        copied = editor.roll().copy(editor.first, editor.end);
        copiedSteps = editor.end - editor.first;
    }

    private void press(char key, int pitch) throws AssetException, IOException {
        int drum = Step.DRUMS.indexOf(key);
        if (editor.part().isDrums() && drum >= 0) enter(Step.drum(drum));
        else if (!editor.part().isDrums() && pitch >= 0)
            enter(Step.note(pitch, editor.part().wave()));
    }

    private void enter(Step step) throws AssetException, IOException {
        editor.edit(
                "Add a note", editor.roll().put(new Note(editor.first, 1, step)).score());
        go(editor.first + 1);
        if (step.sounds()) {
            editor.sound(step);
            editor.follow(step.pitch());
        }
    }

    private void hold() throws AssetException, IOException {
        Optional<Note> before =
                editor.roll().at(editor.first - 1).filter(note -> !editor.part().isDrums());
        if (before.isEmpty()) return;
        Note note = before.get();
        editor.edit(
                "Hold a note",
                editor.roll()
                        .put(new Note(note.start(), editor.first + 1 - note.start(), note.step()))
                        .score());
        go(editor.first + 1);
    }

    private void erase() throws AssetException, IOException {
        editor.edit("Erase", editor.roll().erase(editor.first, editor.end).score());
    }

    private void go(int step) {
        editor.choose(step, step + 1);
        editor.follow(-1);
    }
}
