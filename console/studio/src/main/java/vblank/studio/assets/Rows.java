package vblank.studio.assets;

import com.formdev.flatlaf.util.UIScale;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JScrollPane;

/** A short list, such as of layers or voices. A row may have switches on its right. */
public final class Rows extends Surface {
    /** Its face is an icon or a letter. */
    public record Switch(Object face, String tip, boolean on, Controls.Job flip) {}

    /** A click chooses it, and a double click opens it. */
    public record Row(
            Icon icon,
            String text,
            Color colour,
            boolean chosen,
            List<Switch> switches,
            Controls.Job choose,
            Controls.Job open) {}

    private final int line = UIScale.scale(21);
    private final Controls controls;
    private List<Row> rows = List.of();

    private Rows(Controls controls, Supplier<List<Row>> source) {
        this.controls = controls;
        controls.follow(() -> {
            rows = source.get();
            setPreferredSize(new Dimension(0, rows.size() * line));
            revalidate();
        });
    }

    /** A list with room for some rows, which scrolls if there are more. */
    public static JComponent of(Controls controls, int room, Supplier<List<Row>> source) {
        var rows = new Rows(controls, source);
        JScrollPane pane = Panels.scrolling(rows);
        pane.setPreferredSize(new Dimension(0, room * rows.line));
        return pane;
    }

    @Override
    protected void draw(Graphics2D g) {
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            int top = i * line;
            int inset = (line - row.icon.getIconHeight()) / 2;
            if (row.chosen) Look.fill(g, Look.faint(Look.accent(), 70), new Rectangle(0, top, getWidth(), line));
            row.icon.paintIcon(this, g, 2 * inset, top + inset);
            int right = getWidth() - row.switches.size() * line;
            var words = (Graphics2D) g.create(0, top, right, line);
            Look.text(words, row.colour, row.text, line + 2 * inset, line / 2);
            words.dispose();
            for (Switch each : row.switches) {
                g.setComposite(AlphaComposite.SrcOver.derive(each.on ? 1f : 0.35f));
                if (each.face instanceof Icon icon) {
                    icon.paintIcon(this, g, right + inset, top + inset);
                } else {
                    if (each.on) Look.fill(g, Look.accent(), new Rectangle(right + 1, top + 2, line - 2, line - 4));
                    Look.text(
                            g,
                            each.on ? Look.desk() : Look.ink(),
                            each.face.toString(),
                            right + line / 3,
                            top + line / 2);
                }
                right += line;
            }
            g.setComposite(AlphaComposite.SrcOver);
        }
    }

    @Override
    protected void mouse(MouseEvent event) {
        if (event.getY() < 0 || event.getY() / line >= rows.size()) return;
        Row row = rows.get(event.getY() / line);
        int place = row.switches.size() - 1 - (getWidth() - event.getX()) / line;
        boolean onSwitch = place >= 0 && place < row.switches.size();
        setToolTipText(onSwitch ? row.switches.get(place).tip : null);
        if (event.getID() == MouseEvent.MOUSE_PRESSED) {
            controls.run(onSwitch ? row.switches.get(place).flip : event.getClickCount() == 2 ? row.open : row.choose);
        }
    }
}
