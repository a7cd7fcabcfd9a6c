package vblank.desktop.lab;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import javax.swing.JPanel;
import vblank.desktop.ui.PresentingSize;
import vblank.host.lab.PictureAnalyser.Saying;
import vblank.host.lab.ShownPicture;
import vblank.host.lab.Viewpoint;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;

/** Under the picture: the verdict, the sentence that explains it, and where the beam and the CPU are. */
final class Caption extends JPanel {
    private static final double WORD_WIDTH = 72;

    private Saying saying = Saying.DARK;
    private String whereabouts = "";

    Caption() {
        setName("lab-caption");
        PresentingSize.keep(this, () -> UIScale.scale(new Dimension(1, PresentingSize.isOn() ? 84 : 68)));
    }

    /** Where the machine is, for a user who has the time to read it. */
    static String whereabouts(ShownPicture sight, Viewpoint viewpoint, String tally) {
        if (sight.kind() == ShownPicture.Kind.PAST) {
            return ScaledGraphics.format(
                    "Looking back at refresh %,d. The machine is paused in refresh %,d.",
                    sight.refresh(), Beam.refresh(sight.dot()));
        } else if (!viewpoint.isSlow()) {
            return tally.isEmpty() ? "To see the beam, slow down with F3 or step with L." : tally;
        }
        long dot = sight.dot();
        String beam = dot > 0 && dot % Beam.DOTS_PER_REFRESH == 0
                ? ScaledGraphics.format("Refresh %,d has just ended.", Beam.refresh(dot) - 1)
                : ScaledGraphics.format(
                        "Refresh %,d, line %d, dot %d.", Beam.refresh(dot), Beam.line(dot), Beam.column(dot));
        return beam + " The CPU is " + doing(sight.activity()) + ".";
    }

    private static String doing(Activity activity) {
        return switch (activity) {
            case LOOP -> "running the cartridge's own loop";
            case BOOT -> "starting the cartridge";
            case INPUT -> "reading the input";
            case UPDATE -> "updating the game";
            case DRAW -> "drawing";
            case COPY -> "copying a frame";
            case WAIT -> "waiting";
        };
    }

    void say(Saying said, String where) {
        if (!said.equals(saying) || !where.equals(whereabouts)) {
            saying = said;
            whereabouts = where;
            getAccessibleContext().setAccessibleName(said.word() + ". " + said.sentence());
            getAccessibleContext().setAccessibleDescription(where);
            repaint();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        try (ScaledGraphics sketch = new ScaledGraphics(graphics, this)) {
            double middle = (sketch.height - 16) / 2;
            LabColours ink = switch (saying.look()) {
                case CLEAN -> LabColours.CLEAN;
                case TORN -> LabColours.TORN;
                case OPEN -> LabColours.QUIET;
            };
            sketch.ink(ink).round(10, middle - 13, WORD_WIDTH, 26);
            sketch.ink(LabColours.PAPER).font(13, true).centred(10, WORD_WIDTH, middle, saying.word());
            double x = WORD_WIDTH + 22;
            double width = sketch.width - x - 8;
            float size = 15;
            while (size > 9
                    && sketch.font(size, false).wrap(saying.sentence(), width).size() * size > 1.3 * middle) {
                size -= 0.5f;
            }
            sketch.ink(LabColours.TEXT).font(size, false).paragraph(saying.sentence(), x, width, middle);
            sketch.ink(LabColours.QUIET).font(ScaledGraphics.NORMAL, false);
            x = sketch.measure(whereabouts) > width ? 10 : x;
            sketch.text(sketch.fit(whereabouts, sketch.width - x), x, sketch.height - 11);
        }
    }
}
