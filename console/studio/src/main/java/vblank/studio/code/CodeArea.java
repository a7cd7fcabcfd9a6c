package vblank.studio.code;

import java.awt.AWTEvent;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.ToolTipManager;
import javax.swing.UIManager;
import javax.swing.text.BadLocationException;
import javax.swing.text.Position;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.assets.palette.Colours;
import vblank.project.code.ColourNames;
import vblank.project.code.JavaText;
import vblank.project.code.Javadoc;
import vblank.project.code.Mistake;
import vblank.project.code.NumberLiteral;

/** The text of one file, with its mistakes and the colours that it names painted on it. Lines here count from 0. */
final class CodeArea extends RSyntaxTextArea {
    /** A mistake, which moves with the text until the next build. */
    private record Underline(Position start, Position end, String message) {}

    private final Supplier<Colours> palette;
    private final Runnable changed;
    private final List<Underline> underlines = new ArrayList<>();
    private ColourNames colours = new ColourNames("");
    private int batches;
    private boolean dirty;

    /** @param changed hears of each change to the text, once for all that one key or one batch does */
    CodeArea(String ending, String text, Supplier<Colours> palette, Runnable changed) {
        this.palette = palette;
        this.changed = changed;
        setSyntaxEditingStyle(
                switch (ending) {
                    case ".java" -> SYNTAX_STYLE_JAVA;
                    case ".json", ".tmj", ".tsj" -> SYNTAX_STYLE_JSON;
                    case ".xml", ".tmx", ".tsx" -> SYNTAX_STYLE_XML;
                    case ".properties" -> SYNTAX_STYLE_PROPERTIES_FILE;
                    default -> SYNTAX_STYLE_NONE;
                });
        setText(text);
        setCaretPosition(0);
        setTabSize(4);
        setTabsEmulated(!text.contains("\n\t"));
        setClearWhitespaceLinesEnabled(false);
        setMarkOccurrences(true);
        setAnimateBracketMatching(false);
        setShowMatchedBracketPopup(false);
        setHyperlinksEnabled(false);
        // Files that are dropped here go to the window.
        setDropTarget(null);
        setUseFocusableTips(false);
        setMargin(new Insets(4, 4, 4, 4));
        CodeColours.apply(this);
        getCaret().setVisible(false);
        colours = new ColourNames(text);
        ToolTipManager.sharedInstance().registerComponent(this);
        getDocument().addDocumentListener(new TextWatcher(() -> batch(() -> dirty = true)));
    }

    /** Makes several changes as one, so that no half of them is ever saved. */
    void batch(Runnable changes) {
        batches++;
        try {
            changes.run();
        } finally {
            if (--batches == 0 && dirty) {
                dirty = false;
                colours = new ColourNames(getText());
                changed.run();
                repaint();
            }
        }
    }

    @Override
    protected void processEvent(AWTEvent event) {
        batch(() -> super.processEvent(event));
    }

    @Override
    public void updateUI() {
        super.updateUI();
        // Swing also calls this from the constructor, before there is anything to colour.
        if (underlines != null) {
            CodeColours.apply(this);
        }
    }

    /** At the start of a line, the view goes all the way back to the left. */
    @Override
    public void scrollRectToVisible(Rectangle wanted) {
        int line = getCaretLineNumber();
        if (line(line).substring(0, getCaretPosition() - lineStart(line)).isBlank()) {
            super.scrollRectToVisible(new Rectangle(0, wanted.y, 1, wanted.height));
        }
        super.scrollRectToVisible(wanted);
    }

    /** The library knows the JDK's classes alone, and no calls. */
    @Override
    public Color getForegroundForToken(Token token) {
        if (token.getType() != TokenTypes.IDENTIFIER || !getSyntaxEditingStyle().equals(SYNTAX_STYLE_JAVA)) {
            return super.getForegroundForToken(token);
        }
        Token next = token.getNextToken();
        if (Character.isUpperCase(token.charAt(0))) {
            return (token.getLexeme().chars().anyMatch(Character::isLowerCase) ? CodeColours.TYPE : CodeColours.TEXT)
                    .get();
        }
        return (next != null && next.isPaintable() && next.isSingleChar('(') ? CodeColours.CALL : CodeColours.TEXT)
                .get();
    }

    int lineAt(int place) {
        return getDocument().getDefaultRootElement().getElementIndex(place);
    }

    int lineStart(int line) {
        return getDocument()
                .getDefaultRootElement()
                .getElement(Math.max(0, Math.min(line, getLineCount() - 1)))
                .getStartOffset();
    }

    String line(int line) {
        int start = lineStart(line);
        int end =
                getDocument().getDefaultRootElement().getElement(lineAt(start)).getEndOffset() - 1;
        return unchecked(() -> getText(start, end - start));
    }

    /** Where a place in the text is painted. */
    Rectangle boundsOf(int place) {
        return unchecked(() -> Objects.requireNonNullElse(modelToView2D(place), new Rectangle())
                .getBounds());
    }

    void underline(List<Mistake> mistakes) {
        underlines.clear();
        for (Mistake mistake : mistakes) {
            String line = line(mistake.line() - 1);
            int at = Math.min(mistake.column(), line.length() - 1);
            int from = at < 0 ? line.length() - line.stripLeading().length() : at;
            int to = at < 0 ? line.length() : Math.max(JavaText.wordEnd(line, at + 1), at + 1);
            int start = lineStart(mistake.line() - 1);
            underlines.add(unchecked(() -> new Underline(
                    getDocument().createPosition(start + from),
                    getDocument().createPosition(start + to),
                    mistake.message())));
        }
        repaint();
    }

    Optional<String> mistakeOn(int line) {
        return underlines.stream()
                .filter(each -> lineAt(each.start.getOffset()) == line)
                .map(Underline::message)
                .findFirst();
    }

    Optional<Color> colourOf(String expression) {
        return colours.index(expression).map(index -> new Color(palette.get().all()[index]));
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent mouse) {
        return mistakeOn(lineAt(viewToModel2D(mouse.getPoint())))
                .map(message -> "<html><p width=420>" + Javadoc.escape(message))
                .orElse(getToolTipText());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D canvas = (Graphics2D) graphics.create();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        Rectangle clip = canvas.getClipBounds();
        int last = Math.min(getLineCount() - 1, (clip.y + clip.height) / getLineHeight());
        for (int line = Math.max(0, clip.y / getLineHeight() - 1); line <= last; line++) {
            paintAfter(canvas, line);
        }
        canvas.setColor(CodeColours.WRONG.get());
        for (Underline each : underlines) {
            Rectangle from = boundsOf(each.start.getOffset());
            int right = Math.max(boundsOf(each.end.getOffset()).x, from.x + 6);
            for (int x = from.x, foot = from.y + from.height - 1; x < right; x += 4) {
                canvas.drawPolyline(new int[] {x, x + 2, x + 4}, new int[] {foot, foot - 2, foot}, 3);
            }
        }
        canvas.dispose();
    }

    /** Where the first colour that a line names is painted. */
    Rectangle firstSwatch(int line) {
        Rectangle end = boundsOf(lineStart(line) + line(line).length());
        int size = end.height - 4;
        return new Rectangle(end.x + size, end.y + 2, size, size);
    }

    private void paintAfter(Graphics2D canvas, int line) {
        String text = line(line);
        List<Integer> named = colours.in(text);
        Optional<String> mistake = mistakeOn(line);
        paintGrip(canvas, line, text);
        if (named.isEmpty() && mistake.isEmpty()) {
            return;
        }
        Rectangle end = boundsOf(lineStart(line) + text.length());
        int size = firstSwatch(line).width;
        int x = firstSwatch(line).x;
        for (int index : named) {
            canvas.setColor(new Color(palette.get().all()[index]));
            canvas.fillRoundRect(x, end.y + 2, size, size, 4, 4);
            canvas.setColor(CodeColours.FAINT.get());
            canvas.drawRoundRect(x, end.y + 2, size, size, 4, 4);
            x += size + 5;
        }
        if (mistake.isPresent()) {
            canvas.setFont(UIManager.getFont("Label.font"));
            FontMetrics metrics = canvas.getFontMetrics();
            canvas.setColor(CodeColours.WRONG_LINE.get());
            canvas.fillRoundRect(x, end.y, metrics.stringWidth(mistake.get()) + 12, end.height, 6, 6);
            canvas.setColor(CodeColours.WRONG.get());
            canvas.drawString(
                    mistake.get(), x + 6, end.y + (end.height + metrics.getAscent() - metrics.getDescent()) / 2);
        }
    }

    /** Dots under a constant's number show that it can be dragged. */
    private void paintGrip(Graphics2D canvas, int line, String text) {
        canvas.setColor(CodeColours.NUMBER.get());
        for (NumberLiteral number : text.contains("final") ? NumberLiteral.in(text) : List.<NumberLiteral>of()) {
            Rectangle from = boundsOf(lineStart(line) + number.start());
            int right = number.isConstant() ? boundsOf(lineStart(line) + number.end()).x : 0;
            for (int x = from.x; x < right; x += 3) {
                canvas.fillRect(x, from.y + from.height - 1, 1, 1);
            }
        }
    }

    private interface Lookup<T> {
        T get() throws BadLocationException;
    }

    private static <T> T unchecked(Lookup<T> lookup) {
        try {
            return lookup.get();
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
    }
}
