package vblank.studio.code;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.AWTEvent;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLayer;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.plaf.LayerUI;
import vblank.cartridge.assets.Names;
import vblank.cartridge.rom.Disk;
import vblank.desktop.ui.Widgets;
import vblank.project.code.CodeModel.Definition;
import vblank.project.code.JavaText;
import vblank.project.code.Mistake;
import vblank.project.documents.GameFolder;
import vblank.project.documents.TextChange;
import vblank.studio.Editor;

/** Edits any text file. A Java file also gets completion, definitions and numbers that can be dragged. */
public final class CodeEditor implements Editor {
    /** Typing that goes on within this time is one step to undo. */
    private static final long BURST_MILLIS = 1000;

    private final Path file;
    private final CodeHost studio;
    private final CodeArea area;
    private final LineNumbers numbers;
    private final JScrollPane scroller;
    private final JComponent view;

    /** The text that the documents have. */
    private String known;

    private int lastChangeEnd = -1;
    private long lastTyped;

    /** While a number is being changed: whether that continues the last change. */
    private Optional<Boolean> tuning = Optional.empty();

    public CodeEditor(Path file, CodeHost studio) throws IOException {
        this.file = file;
        this.studio = studio;
        known = read(file, studio);
        area = new CodeArea(Names.ending(Disk.name(file)), known, studio::colours, this::commit);
        area.setName("code");
        area.getAccessibleContext().setAccessibleName(Disk.name(file));
        numbers = new LineNumbers(area, file, () -> studio.margin().filter(any -> GameFolder.isJava(file)));
        scroller = new JScrollPane(area);
        scroller.setRowHeaderView(numbers);
        scroller.setBorder(BorderFactory.createEmptyBorder());
        scroller.putClientProperty(FlatClientProperties.SCROLL_PANE_SMOOTH_SCROLLING, true);
        // These keys go on to the studio's menus. It has one undo for all its editors.
        for (int key :
                List.of(KeyEvent.VK_Z, KeyEvent.VK_Y, KeyEvent.VK_J, KeyEvent.VK_PAGE_UP, KeyEvent.VK_PAGE_DOWN)) {
            area.getInputMap().put(Widgets.command(key), "none");
        }
        area.getInputMap().put(shifted(KeyEvent.VK_Z), "none");
        // The lab's key, which the library has for bookmarks.
        area.getInputMap().put(Widgets.key(KeyEvent.VK_F2), "none");
        JPopupMenu menu = new JPopupMenu();
        menu.add("Cut").addActionListener(event -> area.cut());
        menu.add("Copy").addActionListener(event -> area.copy());
        menu.add("Paste").addActionListener(event -> area.batch(area::paste));
        area.setPopupMenu(menu);
        view = GameFolder.isJava(file) ? withJava(menu) : scroller;
    }

    private static String read(Path file, CodeHost studio) throws IOException {
        String text = studio.documents().text(file);
        if (text.indexOf(0) >= 0) {
            throw new IOException("The studio has no editor for " + Disk.name(file) + ", which is not text.");
        }
        return text;
    }

    private JComponent withJava(JPopupMenu menu) {
        menu.addSeparator();
        menu.add("Go to definition, or its help").addActionListener(event -> goToDefinition());
        ParameterHint hint = new ParameterHint(area, file, studio.codeThread());
        Completions completions = new Completions(area, file, studio.codeThread(), hint::offer);
        NumberDrag drag = new NumberDrag(area, (start, end, text, continues) -> {
            tuning = Optional.of(continues);
            area.batch(() -> area.replaceRange(text, start, end));
            tuning = Optional.empty();
        });
        area.registerKeyboardAction(event -> drag.nudge(1), Widgets.command(KeyEvent.VK_UP), JComponent.WHEN_FOCUSED);
        area.registerKeyboardAction(
                event -> drag.nudge(-1), Widgets.command(KeyEvent.VK_DOWN), JComponent.WHEN_FOCUSED);
        area.addMouseListener(new ColourMenu(area));
        area.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent key) {
                if (key.getKeyCode() == KeyEvent.VK_BACK_SPACE && key.getModifiersEx() == 0) {
                    selectIndent();
                }
            }

            @Override
            public void keyTyped(KeyEvent key) {
                if (key.getKeyChar() == ')' && typeOverBracket()) {
                    key.consume();
                } else if (key.getKeyChar() >= ' ' && !key.isControlDown() && !key.isMetaDown()) {
                    SwingUtilities.invokeLater(() -> {
                        completions.offer(false);
                        hint.offer();
                    });
                }
            }
        });
        area.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                completions.forget();
                hint.dismiss();
            }
        });
        return new JLayer<>(scroller, new MouseFirst(drag));
    }

    /** So that Backspace takes a whole step of indentation. */
    private void selectIndent() {
        int caret = area.getCaretPosition();
        int column = caret - area.lineStart(area.getCaretLineNumber());
        if (column > 0
                && area.getSelectedText() == null
                && area.line(area.getCaretLineNumber()).startsWith(" ".repeat(column))) {
            area.moveCaretPosition(caret - 1 - (column - 1) % area.getTabSize());
        }
    }

    /** Completion closes a call's bracket, and the hand closes it again. */
    private boolean typeOverBracket() {
        boolean over = known.startsWith(")", area.getCaretPosition())
                && area.getSelectedText() == null
                && JavaText.isBalanced(area.line(area.getCaretLineNumber()));
        if (over) {
            area.setCaretPosition(area.getCaretPosition() + 1);
        }
        return over;
    }

    private void commit() {
        String text = area.getText();
        if (text.equals(known)) {
            return;
        }
        TextChange change = TextChange.between(known, text);
        long now = System.currentTimeMillis();
        boolean small = change.text().length() + change.end() - change.start() <= 2
                && !change.text().contains("\n");
        boolean goesOn = small && now - lastTyped < BURST_MILLIS && Math.abs(change.end() - lastChangeEnd) <= 1;
        known = text;
        lastChangeEnd = change.start() + change.text().length();
        lastTyped = now;
        try {
            Map<Path, byte[]> bytes = Map.of(file, studio.documents().encode(file, text));
            studio.edit(
                    Optional.of(this),
                    tuning.isPresent() ? "Change a number" : "Typing",
                    bytes,
                    tuning.orElse(goesOn),
                    tuning.isPresent());
        } catch (IOException e) {
            studio.session().notices.warn(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public void reload() throws IOException {
        TextChange change = TextChange.between(known, read(file, studio));
        known = read(file, studio);
        lastChangeEnd = change.start() + change.text().length();
        lastTyped = 0;
        area.batch(() -> area.replaceRange(change.text(), change.start(), change.end()));
    }

    /** Takes the caret to what an undo has changed. */
    public void showLastChange() {
        if (lastChangeEnd >= 0) {
            select(lastChangeEnd, lastChangeEnd);
        }
    }

    public void goToDefinition() {
        int caret = area.getCaretPosition();
        var unused = studio.codeThread()
                .ask(file, known, (model, sources) -> model.definition(sources, file, caret), found -> {
                    if (found.orElse(null) instanceof Definition.InApi api) {
                        studio.showHelp(api.topic());
                    } else if (found.orElse(null) instanceof Definition.InFile there) {
                        if (studio.open(there.file()).orElse(null) instanceof CodeEditor editor) {
                            editor.select(there.place(), there.place());
                            editor.focus();
                        }
                    } else {
                        studio.session().notices.tell("Put the caret on the name of a class, a method or a variable.");
                    }
                });
    }

    /** Selects a stretch, and brings it to the middle if it is out of sight. */
    public void select(int start, int end) {
        area.select(start, end);
        area.getCaret().setSelectionVisible(true);
        scroller.validate();
        Rectangle wanted = area.boundsOf(area.getSelectionStart());
        Rectangle seen = area.getVisibleRect();
        if (!seen.contains(wanted.x, wanted.y, 1, wanted.height)) {
            wanted.grow(seen.width / 3, (seen.height - wanted.height) / 2);
            area.scrollRectToVisible(wanted);
        }
    }

    /** Lines count from 1, and a column of -1 stands for the first word. */
    public void goTo(int line, int column) {
        String text = area.line(line - 1);
        int place = area.lineStart(line - 1)
                + (column < 0 ? text.length() - text.stripLeading().length() : Math.min(column, text.length()));
        select(place, place);
    }

    public int caret() {
        return area.getSelectionEnd();
    }

    public String selected() {
        return Objects.toString(area.getSelectedText(), "");
    }

    /** Underlines those of the mistakes that are on a line of this file. */
    public void underline(List<Mistake> mistakes) {
        area.underline(mistakes.stream()
                .filter(each -> each.line() > 0 && each.file().equals(Optional.of(file)))
                .toList());
        repaintMargin();
    }

    public void repaintMargin() {
        numbers.repaint();
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public Set<Path> files() {
        return Set.of(file);
    }

    @Override
    public void focus() {
        area.requestFocusInWindow();
    }

    /** A key with Shift and with Ctrl, or on macOS with Command. */
    public static KeyStroke shifted(int code) {
        return KeyStroke.getKeyStroke(code, Widgets.command(code).getModifiers() | InputEvent.SHIFT_DOWN_MASK);
    }

    static Action action(Runnable work) {
        return new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                work.run();
            }
        };
    }

    /** Sees the mouse before the caret does. */
    private final class MouseFirst extends LayerUI<JScrollPane> {
        private final transient NumberDrag drag;

        MouseFirst(NumberDrag drag) {
            this.drag = drag;
        }

        @Override
        public void installUI(JComponent layer) {
            super.installUI(layer);
            ((JLayer<?>) layer).setLayerEventMask(AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK);
        }

        @Override
        public void eventDispatched(AWTEvent event, JLayer<? extends JScrollPane> layer) {
            if (event instanceof MouseEvent mouse && area.equals(mouse.getComponent())) {
                drag.mouse(mouse);
                boolean command =
                        (mouse.getModifiersEx() & Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx()) != 0;
                if (mouse.getID() == MouseEvent.MOUSE_CLICKED && command) {
                    goToDefinition();
                }
            }
        }
    }
}
