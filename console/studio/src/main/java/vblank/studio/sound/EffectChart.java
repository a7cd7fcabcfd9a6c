package vblank.studio.sound;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import vblank.api.Wave;
import vblank.desktop.ui.Theme;
import vblank.machine.model.Words;
import vblank.project.sound.Step;
import vblank.studio.assets.Controls;
import vblank.studio.assets.Look;
import vblank.studio.assets.Surface;

/** An effect's steps as bars, in three lanes: pitch, volume and wave. */
final class EffectChart extends Surface {
    private static final List<Wave> WAVES = List.of(Wave.PULSE, Wave.TRIANGLE, Wave.SAW, Wave.NOISE);
    private static final int LOWEST = 12;
    private static final int PITCHES = 97;

    private enum Lane {
        PITCH,
        VOLUME,
        WAVE
    }

    private final int gutter = UIScale.scale(62);
    private final int gap = UIScale.scale(8);
    private final EffectEditor editor;
    private final Controls controls;
    private int columns = 32;

    // The drag, while a button is down.
    private @Nullable Lane lane;
    private Point last = new Point();

    EffectChart(EffectEditor editor, Controls controls) {
        this.editor = editor;
        this.controls = controls;
    }

    @Override
    protected void draw(Graphics2D g) {
        List<Step> steps = editor.sketch().steps();
        if (lane == null) columns = Math.max(32, (steps.size() + 7) / 8 * 8);
        for (Lane each : Lane.values()) {
            Rectangle box = box(each);
            for (int i = 0; i < columns; i++) {
                Look.fill(
                        g,
                        Look.faint(Look.ink(), i / 4 % 2 == 0 ? 20 : 11),
                        new Rectangle(x(i), box.y, x(i + 1) - x(i) - 1, box.height));
            }
        }
        for (int pitch = LOWEST; pitch < LOWEST + PITCHES; pitch += 12) {
            Look.fill(g, Look.faint(Look.ink(), 30), new Rectangle(gutter, y(pitch), x(columns) - gutter, 1));
            Look.text(g, Theme.quiet(), Step.name(pitch), gap, y(pitch));
        }
        Look.text(g, Theme.quiet(), "volume", gap, (int) box(Lane.VOLUME).getCenterY());
        Rectangle waves = box(Lane.WAVE);
        int row = waves.height / WAVES.size();
        for (int i = 0; i < WAVES.size(); i++)
            Look.text(g, Look.hue(i), Words.of(WAVES.get(i)), gap, waves.y + i * row + row / 2);
        for (int i = 0; i < steps.size(); i++) {
            if (steps.get(i).sounds()) draw(g, steps.get(i), x(i), Math.max(1, x(i + 1) - x(i) - 1));
        }
        editor.playhead().ifPresent(step -> Look.fill(g, Look.ink(), new Rectangle(x(step), 0, 1, getHeight())));
    }

    private void draw(Graphics2D g, Step step, int left, int width) {
        int wave = WAVES.indexOf(step.wave());
        Color colour = Look.hue(wave);
        int floor = (int) box(Lane.PITCH).getMaxY();
        int[] across = {left, left + width, left + width, left};
        int start = y(step.pitch());
        int end = y(step.endPitch());
        Look.fill(g, Look.faint(colour, 70), new Polygon(across, new int[] {start, end, floor, floor}, 4));
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        Look.fill(g, colour, new Polygon(across, new int[] {start - 2, end - 2, end + 2, start + 2}, 4));
        Rectangle volumes = box(Lane.VOLUME);
        int height = Math.max(1, volumes.height * step.volume() / Step.LOUDEST);
        Look.fill(g, colour, new Rectangle(left, volumes.y + volumes.height - height, width, height));
        int row = box(Lane.WAVE).height / WAVES.size();
        Look.fill(g, colour, new Rectangle(left, box(Lane.WAVE).y + wave * row + 1, width, row - 2));
    }

    @Override
    protected void mouse(MouseEvent event) {
        Point at = event.getPoint();
        if (event.getID() == MouseEvent.MOUSE_PRESSED) {
            lane = Stream.of(Lane.values())
                    .filter(each -> box(each).contains(at))
                    .findFirst()
                    .orElse(null);
            last = at;
        }
        Lane drawn = lane;
        editor.status((box(Lane.PITCH).contains(at) ? Step.name(pitch(at.y)) + ".  " : "")
                + "Drag to draw the pitch, the volume or the wave. The right button erases.");
        if (drawn == null) return;
        if (isHeld(event)) {
            boolean erase = editor.erasing || SwingUtilities.isRightMouseButton(event);
            int from = column(last.x);
            int to = column(at.x);
            int lastY = last.y;
            last = at;
            controls.run(() -> {
                for (int i = Math.min(from, to); i <= Math.max(from, to); i++) {
                    int y = from == to ? at.y : lastY + (at.y - lastY) * (i - from) / (to - from);
                    editor.score = editor.sketch()
                            .with(i, step -> erase ? Step.REST : change(step, drawn, y), editor.glide)
                            .score();
                }
            });
        } else if (event.getID() == MouseEvent.MOUSE_RELEASED) {
            lane = null;
            controls.run(() -> editor.edit("Draw", editor.score));
        }
    }

    private Step change(Step step, Lane drawn, int y) {
        if (!step.sounds())
            return drawn == Lane.PITCH ? Step.note(pitch(y), editor.wave).wavering(editor.wavers()) : step;
        return switch (drawn) {
            case PITCH -> step.at(pitch(y));
            case VOLUME -> step.loud((int) Math.round(Step.LOUDEST * height(drawn, y)));
            case WAVE -> step.on(WAVES.get(Math.min(WAVES.size() - 1, (int) (WAVES.size() * (1 - height(drawn, y))))));
        };
    }

    private Rectangle box(Lane of) {
        int low = UIScale.scale(52);
        int width = getWidth() - gutter - gap;
        return switch (of) {
            case PITCH -> new Rectangle(gutter, gap, width, getHeight() - 2 * low - 4 * gap);
            case VOLUME -> new Rectangle(gutter, getHeight() - 2 * (low + gap), width, low);
            case WAVE -> new Rectangle(gutter, getHeight() - low - gap, width, low);
        };
    }

    /** How far up a lane a point is, from 0 to 1. */
    private double height(Lane of, int y) {
        return Math.max(0, Math.min(1, (box(of).getMaxY() - y) / box(of).height));
    }

    private int pitch(int y) {
        return LOWEST - 3 + (int) Math.round((PITCHES + 3) * height(Lane.PITCH, y));
    }

    private int y(int pitch) {
        Rectangle box = box(Lane.PITCH);
        return box.y + box.height - box.height * Math.max(0, Math.min(PITCHES + 3, pitch - LOWEST + 3)) / (PITCHES + 3);
    }

    private int x(double step) {
        return gutter + (int) (step * box(Lane.PITCH).width / columns);
    }

    private int column(int x) {
        return Math.max(0, Math.min(columns - 1, (x - gutter) * columns / box(Lane.PITCH).width));
    }
}
