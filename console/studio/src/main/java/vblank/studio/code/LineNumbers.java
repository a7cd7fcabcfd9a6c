package vblank.studio.code;

import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import vblank.studio.Margin;

/** The strip beside the text: each line's number, red if it has a mistake, after the {@link Margin}'s note. */
final class LineNumbers extends JComponent {
    private final CodeArea area;
    private final Path file;
    private final Supplier<Optional<Margin>> margin;

    /** It only grows, so that the text stands still while the notes change. */
    private int notesWidth;

    LineNumbers(CodeArea area, Path file, Supplier<Optional<Margin>> margin) {
        this.area = area;
        this.file = file;
        this.margin = margin;
        setName("margin");
        setToolTipText("");
        area.addCaretListener(event -> repaint());
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent click) {
                margin.get().ifPresent(notes -> notes.clicked(file, lineAt(click.getY()) + 1, click));
            }
        });
    }

    private int lineAt(int y) {
        return Math.max(0, Math.min(area.getLineCount() - 1, (y - area.getInsets().top) / area.getLineHeight()));
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent mouse) {
        return margin.get()
                .map(notes -> notes.tip(file, lineAt(mouse.getY()) + 1))
                .filter(tip -> !tip.isEmpty())
                .orElse(null);
    }

    @Override
    public Dimension getPreferredSize() {
        int digits = Math.max(3, String.valueOf(area.getLineCount()).length());
        return new Dimension(
                notesWidth + (digits + 2) * getFontMetrics(area.getFont()).charWidth('0'), Short.MAX_VALUE * 1000);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D canvas = (Graphics2D) graphics;
        Rectangle clip = canvas.getClipBounds();
        canvas.setColor(CodeColours.PAPER.get());
        canvas.fill(clip);
        canvas.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        canvas.setFont(area.getFont().deriveFont(area.getFont().getSize2D() * 0.9f));
        FontMetrics metrics = canvas.getFontMetrics();
        int gap = metrics.charWidth('0');
        for (int line = lineAt(clip.y); line <= lineAt(clip.y + clip.height); line++) {
            int y = area.getInsets().top + line * area.getLineHeight() + area.getMaxAscent();
            String number = String.valueOf(line + 1);
            CodeColours usual = line == area.getCaretLineNumber() ? CodeColours.TEXT : CodeColours.FAINT;
            canvas.setColor((area.mistakeOn(line).isPresent() ? CodeColours.WRONG : usual).get());
            canvas.drawString(number, getWidth() - gap - metrics.stringWidth(number), y);
            String note = margin.get().isPresent() ? margin.get().get().note(file, line + 1) : "";
            canvas.setColor(CodeColours.TYPE.get());
            canvas.drawString(note, gap / 2, y);
            if (metrics.stringWidth(note) > notesWidth) {
                notesWidth = metrics.stringWidth(note);
                revalidate();
            }
        }
    }
}
