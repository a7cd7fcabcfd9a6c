package vblank.studio.sound;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javax.swing.JScrollPane;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import vblank.api.Wave;
import vblank.project.art.Tool;
import vblank.project.sound.Part;
import vblank.project.sound.Roll;
import vblank.project.sound.Roll.Note;
import vblank.project.sound.Score;
import vblank.project.sound.Step;
import vblank.studio.assets.Controls;
import vblank.studio.assets.Look;
import vblank.studio.assets.Panels;
import vblank.studio.assets.Surface;

/** The notes of the present voice, over those of the others. The keys and the ruler stay in sight as it scrolls. */
final class PianoRoll extends Surface {
    private static final List<String> DRUMS = List.of("kick", "snare", "hat");

    private enum Drag {
        CHOOSE,
        ERASE,
        STRETCH,
        MOVE,
        SLIDE
    }

    final JScrollPane pane = Panels.scrolling(this);

    private final int gutter = UIScale.scale(42);
    private final int ruler = UIScale.scale(20);
    private final MusicEditor editor;
    private final Controls controls;
    private int usualLength = 1;

    // The drag, while a button is down: what it does, where it began, and the voice as it was then.
    private @Nullable Drag drag;
    private Note held = new Note(0, 1, Step.REST);
    private Point origin = new Point();
    private Point last = origin;
    private @Nullable Roll before;

    PianoRoll(MusicEditor editor, Controls controls) {
        this.editor = editor;
        this.controls = controls;
        pane.getViewport().setScrollMode(JViewport.SIMPLE_SCROLL_MODE);
    }

    /** Scrolls to the voice's notes, or to where it is likely to play. */
    void showNotes() {
        invalidate();
        pane.validate();
        int usual = editor.part().wave() == Wave.TRIANGLE ? 40 : 57;
        double middle = editor.roll().notes().stream()
                .mapToInt(note -> note.step().pitch())
                .average()
                .orElse(usual);
        pane.getVerticalScrollBar().setValue(y((int) middle) - pane.getHeight() / 2);
    }

    /** Scrolls to a step, and to a pitch unless that is -1. */
    void show(int step, int pitch) {
        int top = pitch < 0 ? getVisibleRect().y : y(pitch) - ruler - row();
        scrollRectToVisible(new Rectangle(x(step) - gutter, top, gutter + 2 * column(), ruler + 3 * row()));
    }

    void followPlayhead() {
        Rectangle seen = getVisibleRect();
        playhead().stream()
                .filter(x -> drag == null && (x < seen.x + gutter || x > seen.getMaxX()))
                .forEach(x -> pane.getHorizontalScrollBar().setValue(x - gutter));
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(x(editor.score.length() + 2), ruler + rows() * row());
    }

    @Override
    protected void draw(Graphics2D g) {
        Rectangle seen = getVisibleRect();
        Score score = editor.score;
        boolean drums = editor.part().isDrums();
        int bottom = y(-1);
        for (int pitch = 0; pitch < rows(); pitch++) {
            int shade = drums ? 14 + pitch % 2 * 8 : isBlack(pitch) == FlatLaf.isLafDark() ? 8 : 20;
            Look.fill(
                    g,
                    Look.faint(Look.ink(), shade),
                    new Rectangle(gutter, y(pitch), x(score.length()) - gutter, row() - 1));
        }
        int firstSeen = Math.max(0, step(seen.x + gutter));
        int endSeen = step(seen.x + seen.width) + 1;
        for (int i = firstSeen; i <= endSeen; i++) {
            int strength = i % score.stepsInBar() == 0 ? 90 : i % score.stepsInBeat() == 0 ? 34 : 12;
            Look.fill(g, Look.faint(Look.ink(), strength), new Rectangle(x(i), 0, 1, bottom));
        }
        var chosen = new Rectangle(x(editor.first), 0, x(editor.end) - x(editor.first), bottom);
        Look.fill(g, Look.faint(Look.accent(), 34), chosen);
        for (int voice = 0; voice < score.parts().size(); voice++) {
            if (voice == editor.voice || drums || score.part(voice).isDrums()) continue;
            for (Note note : new Roll(score, voice).notes()) Look.fill(g, Look.faint(Look.hue(voice), 60), shape(note));
        }
        for (Note note : editor.roll().notes()) {
            if (note.end() >= firstSeen && note.start() <= endSeen) draw(g, note);
        }
        playhead().ifPresent(x -> Look.fill(g, Look.ink(), new Rectangle(x, 0, 1, bottom)));
        drawRuler(g, seen, chosen);
        drawKeys(g, seen);
    }

    private void draw(Graphics2D g, Note note) {
        Color colour = Look.hue(editor.voice);
        Polygon shape = shape(note);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        // A note that is only an earlier one played again is hollow, and a quiet one is pale.
        Look.fill(
                g,
                Look.faint(
                        colour,
                        editor.part().isEcho(note.start())
                                ? 50
                                : 120 + 15 * note.step().volume()),
                shape);
        g.setColor(note.start() >= editor.first && note.start() < editor.end ? Look.ink() : colour);
        g.draw(shape);
        if (note.step().vibrato())
            Look.text(
                    g,
                    Look.desk(),
                    "~".repeat(note.length()),
                    x(note.start()) + 3,
                    y(note.step().pitch()) + row() / 2 - 1);
    }

    private void drawRuler(Graphics2D g, Rectangle seen, Rectangle chosen) {
        Look.fill(g, getParent().getBackground(), new Rectangle(seen.x, seen.y, seen.width, ruler));
        Look.fill(g, Look.faint(Look.accent(), 130), new Rectangle(chosen.x, seen.y, chosen.width, ruler));
        int bar = editor.score.stepsInBar();
        for (int i = 0; i < editor.score.length(); i += bar)
            Look.text(g, Look.ink(), String.valueOf(i / bar + 1), x(i) + 3, seen.y + ruler / 2);
        for (Part.Repeat repeat : editor.part().repeats()) {
            if (repeat.length() < 2 || repeat.times() < 2) continue;
            int right = x(repeat.first() + repeat.length());
            Look.fill(
                    g,
                    Look.hue(editor.voice),
                    new Rectangle(x(repeat.first()), seen.y + ruler - 3, right - x(repeat.first()), 3));
            Look.text(g, Look.hue(editor.voice), "\u00d7" + repeat.times(), right - ruler, seen.y + ruler / 2 - 1);
        }
    }

    private void drawKeys(Graphics2D g, Rectangle seen) {
        boolean drums = editor.part().isDrums();
        Look.fill(g, Look.desk(), new Rectangle(seen.x, seen.y, gutter, seen.height));
        for (int pitch = 0; pitch < rows(); pitch++) {
            boolean black = !drums && isBlack(pitch);
            Look.fill(
                    g,
                    new Color(0xF8F9FA),
                    new Rectangle(
                            seen.x,
                            y(pitch),
                            gutter - 1,
                            row() - (drums || pitch % 12 == 0 || pitch % 12 == 5 ? 1 : 0)));
            if (black) Look.fill(g, new Color(0x30343A), new Rectangle(seen.x, y(pitch), gutter / 2, row()));
        }
        for (int pitch = 0; pitch < rows(); pitch += drums ? 1 : 12) {
            Look.text(
                    g,
                    new Color(0x30343A),
                    drums ? DRUMS.get(pitch) : Step.name(pitch),
                    seen.x + (drums ? 3 : gutter / 2 + 2),
                    y(pitch) + row() / 2 - 3);
        }
        Look.fill(g, getParent().getBackground(), new Rectangle(seen.x, seen.y, gutter, ruler));
    }

    @Override
    protected void mouse(MouseEvent event) {
        var at = new Point(
                Math.max(0, step(event.getX())),
                Math.max(0, Math.min(rows() - 1, rows() - 1 - Math.floorDiv(event.getY() - ruler, row()))));
        editor.status(
                editor.part().isDrums()
                        ? "Click to add a beat, or type K, S or H. The right button erases."
                        : Step.name(at.y) + ".  Click or drag to add a note, or play the keys Z to M and Q to P.");
        if (event.getID() == MouseEvent.MOUSE_PRESSED) {
            controls.run(() -> press(event, at));
        } else if (event.getID() == MouseEvent.MOUSE_DRAGGED && !at.equals(last)) {
            controls.run(() -> drag(at));
        } else if (event.getID() == MouseEvent.MOUSE_RELEASED && drag != null) {
            String label = drag == Drag.ERASE ? "Erase" : "Change a note";
            drag = null;
            controls.run(() -> editor.edit(label, editor.score));
        }
    }

    private void press(MouseEvent event, Point at) {
        Rectangle seen = getVisibleRect();
        boolean onRuler = event.getY() < seen.y + ruler;
        Step fresh = editor.part().isDrums()
                ? Step.drum(at.y)
                : Step.note(at.y, editor.part().wave());
        if (event.getX() < seen.x + gutter || event.getY() > y(-1)) {
            if (!onRuler && event.getY() <= y(-1)) editor.sound(fresh);
            return;
        }
        Optional<Note> hit = editor.roll()
                .at(at.x)
                .filter(note -> note.step().pitch() == at.y || shape(note).contains(event.getPoint()));
        origin = at;
        last = at;
        before = editor.roll();
        held = hit.orElse(new Note(at.x, editor.part().isDrums() ? 1 : usualLength, fresh));
        if (onRuler || editor.tool == Tool.SELECT) {
            drag = Drag.CHOOSE;
        } else if (editor.tool == Tool.ERASER || SwingUtilities.isRightMouseButton(event)) {
            drag = Drag.ERASE;
        } else {
            boolean atEnd = hit.isEmpty() || event.getX() > x(held.end()) - column() / 3;
            drag = editor.part().isDrums()
                    ? Drag.MOVE
                    : event.isShiftDown() ? Drag.SLIDE : atEnd ? Drag.STRETCH : Drag.MOVE;
            if (hit.isEmpty()) put(before, held);
            editor.choose(held.start(), held.end());
            editor.sound(held.step());
            return;
        }
        drag(at);
    }

    private void drag(Point to) {
        if (drag == null || before == null) return;
        boolean newPitch = to.y != last.y;
        last = to;
        Step step = held.step();
        switch (drag) {
            case CHOOSE -> editor.choose(Math.min(origin.x, to.x), Math.max(origin.x, to.x) + 1);
            case ERASE ->
                editor.score = before.erase(Math.min(origin.x, to.x), Math.max(origin.x, to.x) + 1)
                        .score();
            case STRETCH -> put(before, new Note(held.start(), Math.max(1, to.x + 1 - held.start()), step));
            case SLIDE -> put(before, new Note(held.start(), held.length(), step.slidingTo(to.y)));
            case MOVE -> {
                Step moved = step.at(step.pitch() + to.y - origin.y);
                Roll cleared = before.at(held.start()).equals(Optional.of(held))
                        ? before.erase(held.start(), held.start() + 1)
                        : before;
                put(cleared, new Note(Math.max(0, held.start() + to.x - origin.x), held.length(), moved));
                if (newPitch) editor.sound(moved);
            }
        }
    }

    private void put(Roll roll, Note note) {
        editor.score = roll.put(note).score();
        editor.choose(note.start(), note.end());
        if (drag == Drag.STRETCH) usualLength = note.length();
    }

    private Polygon shape(Note note) {
        int left = x(note.start()) + 1;
        int right = x(note.end()) - 2;
        int start = y(note.step().pitch());
        int end = y(note.step().endPitch());
        return new Polygon(
                new int[] {left, right, right, left}, new int[] {start, end, end + row() - 2, start + row() - 2}, 4);
    }

    private OptionalInt playhead() {
        return editor.playhead().stream()
                .filter(step -> editor.isLooping())
                .mapToInt(step -> gutter + (int) (step * column()))
                .findFirst();
    }

    private static boolean isBlack(int pitch) {
        return Step.name(pitch).contains("#");
    }

    private int rows() {
        return editor.part().isDrums() ? DRUMS.size() : Step.HIGHEST + 1;
    }

    private int row() {
        return UIScale.scale(editor.part().isDrums() ? 32 : 11);
    }

    /** Four bars of eight steps fit, if the window has room for them. */
    private int column() {
        return Math.max(
                UIScale.scale(11), Math.min(UIScale.scale(24), (pane.getWidth() - gutter - UIScale.scale(12)) / 34));
    }

    private int x(int step) {
        return gutter + step * column();
    }

    private int y(int pitch) {
        return ruler + (rows() - 1 - pitch) * row();
    }

    private int step(int x) {
        return Math.floorDiv(x - gutter, column());
    }
}
