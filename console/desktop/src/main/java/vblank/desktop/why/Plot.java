package vblank.desktop.why;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Path2D;
import java.text.NumberFormat;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import javax.swing.JPanel;
import javax.swing.UIManager;
import vblank.desktop.ui.Theme;
import vblank.host.driving.Player;
import vblank.host.why.Reply;
import vblank.machine.model.Beam;

/** A number over the run, with a line at the present. A click or a drag goes to that moment. */
final class Plot extends JPanel {
    private final List<Double> values;
    private final DoubleSummaryStatistics range;
    private final Player player;
    private long present;

    Plot(List<Double> values, Player player) {
        this.values = values;
        this.player = player;
        range = values.stream()
                .mapToDouble(value -> value)
                .filter(Double::isFinite)
                .summaryStatistics();
        setName("why-plot");
        setToolTipText("");
        MouseAdapter seek = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent mouse) {
                player.seek((refreshAt(mouse) + 1L) * Beam.DOTS_PER_REFRESH);
            }

            @Override
            public void mouseDragged(MouseEvent mouse) {
                mousePressed(mouse);
            }
        };
        addMouseListener(seek);
        addMouseMotionListener(seek);
    }

    void follow() {
        if (present != player.position()) {
            present = player.position();
            repaint();
        }
    }

    private int refreshAt(MouseEvent mouse) {
        return (int) Math.max(0, Math.min(values.size() - 1, (long) mouse.getX() * values.size() / getWidth()));
    }

    @Override
    public String getToolTipText(MouseEvent mouse) {
        int refresh = refreshAt(mouse);
        return values.isEmpty()
                ? ""
                : text(values.get(refresh)) + " at " + Reply.time((long) refresh * Beam.DOTS_PER_REFRESH);
    }

    private static String text(double value) {
        return Double.isNaN(value)
                ? "not there"
                : NumberFormat.getInstance(Locale.ROOT).format(value);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D canvas = (Graphics2D) graphics;
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setColor(UIManager.getColor("List.background"));
        canvas.fillRect(0, 0, getWidth(), getHeight());
        int margin = canvas.getFontMetrics().getHeight() + 2;
        double across = (double) getWidth() / Math.max(1, values.size());
        double up = (getHeight() - 2 * margin) / Math.max(1e-9, range.getMax() - range.getMin());
        Path2D curve = new Path2D.Double();
        for (int i = 0; i < values.size(); i++) {
            if (Double.isFinite(values.get(i))) {
                double y = getHeight() - margin - up * (values.get(i) - range.getMin());
                if (i == 0 || !Double.isFinite(values.get(i - 1))) {
                    curve.moveTo(i * across, y);
                }
                curve.lineTo((i + 1) * across, y);
            }
        }
        canvas.setColor(Theme.warning());
        canvas.draw(curve);
        canvas.setColor(Theme.quiet());
        int now = (int) (across * Beam.refresh(present));
        canvas.drawLine(now, 0, now, getHeight());
        if (range.getCount() > 0) {
            canvas.drawString(text(range.getMax()), 4, margin - 4);
            canvas.drawString(text(range.getMin()), 4, getHeight() - 4);
        }
    }
}
