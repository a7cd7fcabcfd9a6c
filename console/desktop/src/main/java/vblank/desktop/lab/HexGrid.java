package vblank.desktop.lab;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.HexFormat;
import java.util.function.IntSupplier;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import vblank.api.Memory;
import vblank.desktop.ui.Widgets;
import vblank.host.lab.Region;

/** Sixteen bytes to a row, with a cursor that follows the mouse and the arrow keys. Bytes that just changed are shaded. */
final class HexGrid extends JPanel {
    private static final int COLUMNS = 16;
    private static final double ROW = 19;
    private static final double LEFT = 52;
    private static final double MARGIN = 112;
    private static final double NARROWEST_CELL = 21;

    final JScrollBar bar = new JScrollBar();

    private final Runnable moved;
    private byte[] memory = new byte[Memory.SAVE + Memory.SAVE_SIZE];
    private byte[] before = memory;
    private boolean filled;
    private Region region = Region.DISPLAYED_PAGE;
    private int offset;

    HexGrid(Runnable moved) {
        this.moved = moved;
        setFocusable(true);
        getAccessibleContext().setAccessibleName("Memory; the arrow keys choose a byte");
        bar.setFocusable(false);
        bar.addAdjustmentListener(event -> repaint());
        addMouseWheelListener(wheel -> bar.setValue(bar.getValue() + wheel.getUnitsToScroll()));
        addMouseMotionListener(new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent mouse) {
                int column = (int) Math.floor((UIScale.unscale((float) mouse.getX()) - LEFT) / cell());
                int row = (int) (UIScale.unscale((float) mouse.getY()) / ROW);
                if (column >= 0 && column < COLUMNS && row < rows()) {
                    go(region, (bar.getValue() + row) * COLUMNS + column);
                }
            }
        });
        addFocusListener(new FocusListener() {
            @Override
            public void focusGained(FocusEvent event) {
                repaint();
            }

            @Override
            public void focusLost(FocusEvent event) {
                repaint();
            }
        });
        onKey(KeyEvent.VK_LEFT, () -> -1);
        onKey(KeyEvent.VK_RIGHT, () -> 1);
        onKey(KeyEvent.VK_UP, () -> -COLUMNS);
        onKey(KeyEvent.VK_DOWN, () -> COLUMNS);
        onKey(KeyEvent.VK_PAGE_UP, () -> -COLUMNS * rows());
        onKey(KeyEvent.VK_PAGE_DOWN, () -> COLUMNS * rows());
        onKey(KeyEvent.VK_HOME, () -> -region.size);
        onKey(KeyEvent.VK_END, () -> region.size);
    }

    private void onKey(int key, IntSupplier bytes) {
        registerKeyboardAction(event -> go(region, offset + bytes.getAsInt()), Widgets.key(key), WHEN_FOCUSED);
    }

    Region region() {
        return region;
    }

    int offset() {
        return offset;
    }

    int peek(int address) {
        return memory[address] & 0xFF;
    }

    void present(byte[] fresh) {
        before = filled ? memory : fresh;
        memory = fresh;
        filled = true;
        repaint();
    }

    /** Puts the cursor on a byte, and that in view. */
    void go(Region to, int place) {
        region = to;
        offset = Math.max(0, Math.min(to.size - 1, place));
        int row = offset / COLUMNS;
        boolean visible = row >= bar.getValue() && row < bar.getValue() + rows();
        boolean adjacent = row == bar.getValue() - 1 || row == bar.getValue() + rows();
        int nudged = row < bar.getValue() ? row : row - rows() + 1;
        scrollTo(visible ? bar.getValue() : adjacent ? nudged : row - rows() / 2);
        moved.run();
        repaint();
    }

    private void scrollTo(int row) {
        int all = region.size / COLUMNS;
        int shown = Math.min(all, rows());
        bar.setValues(Math.max(0, Math.min(all - shown, row)), shown, 0, all);
        bar.setBlockIncrement(shown);
    }

    @Override
    public void doLayout() {
        scrollTo(bar.getValue());
    }

    private int rows() {
        return Math.max(1, (int) (UIScale.unscale((float) getHeight()) / ROW));
    }

    /** The width of a byte. The margin gives way before the bytes do. */
    private double cell() {
        double room = UIScale.unscale((float) getWidth()) - LEFT - 4;
        return Math.min(30, Math.max((room - MARGIN) / COLUMNS, Math.min(NARROWEST_CELL, room / COLUMNS)));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        try (ScaledGraphics sketch = new ScaledGraphics(graphics, this)) {
            sketch.ink(LabColours.PAPER).fill(0, 0, sketch.width + 1, sketch.height + 1);
            double margin = LEFT + COLUMNS * cell() + 8;
            for (int row = 0; row < rows() && (bar.getValue() + row) * COLUMNS < region.size; row++) {
                int first = (bar.getValue() + row) * COLUMNS;
                sketch.graphics.setFont(new Font(Font.MONOSPACED, Font.PLAIN, 12));
                sketch.ink(LabColours.QUIET)
                        .text(ScaledGraphics.format("%04X", region.start + first), 8, (row + 0.5) * ROW);
                for (int column = 0; column < COLUMNS; column++) {
                    paintByte(sketch, first + column, LEFT + column * cell(), row * ROW);
                }
                String note = region.margin(first, COLUMNS);
                if (sketch.font(ScaledGraphics.SMALL, false).measure(note) <= sketch.width - margin) {
                    sketch.ink(LabColours.QUIET).text(note, margin, (row + 0.5) * ROW);
                }
            }
            if (isFocusOwner()) {
                sketch.ink(LabColours.DRAW).outline(1, 1, sketch.width - 2, sketch.height - 2, 2);
            }
        }
    }

    private void paintByte(ScaledGraphics sketch, int at, double x, double y) {
        int address = region.start + at;
        if (at == offset || memory[address] != before[address]) {
            sketch.ink(at == offset ? LabColours.DRAW : LabColours.RULE).fill(x, y + 1, cell(), ROW - 1);
        }
        sketch.ink(at == offset ? LabColours.PAPER : LabColours.TEXT);
        sketch.centred(
                x, cell(), y + ROW / 2 - 1, HexFormat.of().withUpperCase().toHexDigits(memory[address]));
        if (region.isPage() || region == Region.PALETTE) {
            int entry = Memory.PALETTE + 3 * (region.isPage() ? peek(address) : at / 3);
            sketch.colour(new Color(peek(entry), peek(entry + 1), peek(entry + 2)));
            sketch.fill(x + 2, y + ROW - 4, cell() - 4, 3);
        }
    }
}
