package vblank.desktop.lab;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.ScrollPaneConstants;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.SyntaxConstants;
import org.fife.ui.rsyntaxtextarea.Theme;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rtextarea.LineNumberFormatter;
import org.fife.ui.rtextarea.RTextScrollPane;

/**
 * Java source, coloured and numbered, to read only. It never takes the keys from the game. Making the first one loads
 * the editor library, so make it only when it is to be shown.
 */
public final class SourceView extends JPanel {
    private static final float FONT_SIZE = 12.5f;

    private final RSyntaxTextArea text = new RSyntaxTextArea();
    private final RTextScrollPane scroller = new RTextScrollPane(text);
    private int firstLine = 1;
    private int marked;
    private IntFunction<String> notes = line -> "";
    private Map<Integer, Color> shades = Map.of();

    public SourceView() {
        super(new BorderLayout());
        text.setSyntaxEditingStyle(SyntaxConstants.SYNTAX_STYLE_JAVA);
        text.setEditable(false);
        // Otherwise new text scrolls to the caret later, and away from the mark.
        ((DefaultCaret) text.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        text.setFocusable(false);
        text.setHighlightCurrentLine(false);
        text.setBracketMatchingEnabled(false);
        text.setPopupMenu(null);
        text.getAccessibleContext().setAccessibleName("Source code");
        scroller.setVerticalScrollBarPolicy(ScrollPaneConstants.VERTICAL_SCROLLBAR_AS_NEEDED);
        scroller.setBorder(BorderFactory.createEmptyBorder());
        add(scroller);
        followLook();
    }

    /** Shows a file, or a piece of one that starts at this line. Every line number here is the file's, from 1. */
    public void show(String source, int firstLine) {
        this.firstLine = firstLine;
        marked = 0;
        text.setText(source.stripTrailing());
        scroller.getViewport().setViewPosition(new Point());
        text.discardAllEdits();
        scroller.getGutter().setLineNumberingStartIndex(firstLine);
        shade(Map.of());
        revalidate();
    }

    /** Marks one line and scrolls to it. A line that is not on show, such as 0, takes the mark away. */
    public void mark(int line) {
        if (line != marked) {
            marked = line;
            highlight();
            if (has(line)) {
                int height = text.getLineHeight();
                Rectangle wanted = new Rectangle(0, (line - firstLine) * height, 1, height);
                if (!text.getVisibleRect().contains(wanted)) {
                    wanted.grow(0, (text.getVisibleRect().height - height) / 2);
                    text.scrollRectToVisible(wanted);
                }
            }
        }
    }

    /** Puts a note before each line's number, and hears of clicks there. */
    void margin(IntFunction<String> note, BiConsumer<Integer, MouseEvent> clicked) {
        notes = note;
        notesChanged();
        for (Component part : scroller.getGutter().getComponents()) {
            part.addMouseListener(new MouseAdapter() {
                @Override
                public void mousePressed(MouseEvent click) {
                    clicked.accept(firstLine + click.getY() / text.getLineHeight(), click);
                }
            });
        }
    }

    void notesChanged() {
        scroller.getGutter().setLineNumberFormatter(new LineNumberFormatter() {
            @Override
            public String format(int line) {
                return notes.apply(line) + String.format(Locale.ROOT, "%5d", line);
            }

            @Override
            public int getMaxLength(int lastLine) {
                return "9.9k\u00d7 9.9k 1000".length();
            }
        });
        repaint();
    }

    /** Gives lines backgrounds of their own, by their numbers. */
    public void shade(Map<Integer, Color> lines) {
        shades = Map.copyOf(lines);
        highlight();
    }

    /** As tall as all its lines, and as wide as it is given. */
    @Override
    public Dimension getPreferredSize() {
        Dimension all = text.getPreferredSize();
        int bar = all.width + scroller.getGutter().getWidth() > getWidth()
                ? scroller.getHorizontalScrollBar().getPreferredSize().height
                : 0;
        return new Dimension(1, all.height + bar + UIScale.scale(4));
    }

    @Override
    public void updateUI() {
        super.updateUI();
        // Swing also calls this from the constructor, before there is anything to colour.
        if (getComponentCount() > 0) {
            followLook();
        }
    }

    private void followLook() {
        Font font = new Font(Font.MONOSPACED, Font.PLAIN, Math.round(UIScale.scale(FONT_SIZE)));
        try (InputStream colours =
                Theme.class.getResourceAsStream(FlatLaf.isLafDark() ? "themes/dark.xml" : "themes/idea.xml")) {
            Theme.load(colours, font).apply(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // The themes' own comments are too faint for a projector.
        for (int comment : new int[] {TokenTypes.COMMENT_EOL, TokenTypes.COMMENT_DOCUMENTATION}) {
            text.getSyntaxScheme().getStyle(comment).foreground = LabColours.QUIET.colour();
        }
        text.setCaretColor(new Color(0, true));
        scroller.getGutter().setLineNumberFont(font);
        highlight();
    }

    private boolean has(int line) {
        return line >= firstLine && line < firstLine + text.getLineCount();
    }

    private void highlight() {
        text.removeAllLineHighlights();
        shades.forEach(this::highlight);
        highlight(marked, new Color(FlatLaf.isLafDark() ? 0x665714 : 0xFFE98A));
    }

    private void highlight(int line, Color colour) {
        try {
            if (has(line)) {
                text.addLineHighlight(line - firstLine, colour);
            }
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
    }
}
