package vblank.studio.code;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Window;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.JEditorPane;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListCellRenderer;
import javax.swing.text.JTextComponent;
import org.fife.ui.autocomplete.AbstractDescWindow;
import org.fife.ui.autocomplete.AutoCompletion;
import org.fife.ui.autocomplete.BasicCompletion;
import org.fife.ui.autocomplete.Completion;
import org.fife.ui.autocomplete.DefaultCompletionProvider;
import org.fife.ui.autocomplete.DescWindowVisibility;
import org.jspecify.annotations.Nullable;
import vblank.project.code.CodeModel;
import vblank.project.code.JavaText;
import vblank.project.code.Javadoc;
import vblank.project.code.Suggestion;

/** Offers what could come next. javac is asked once for each word, and further letters narrow its answer. */
final class Completions extends AutoCompletion {
    private static final int MOST = 200;

    private final CodeArea area;
    private final Path file;
    private final CodeThread thread;
    private final Runnable accepted;

    /** The text before the word that was last asked about. */
    private Optional<String> askedAfter = Optional.empty();

    private Future<?> asking = CompletableFuture.completedFuture(List.of());
    private List<Suggestion> answer = List.of();
    private boolean askedFor;

    Completions(CodeArea area, Path file, CodeThread thread, Runnable accepted) {
        super(new DefaultCompletionProvider());
        this.area = area;
        this.file = file;
        this.thread = thread;
        this.accepted = accepted;
        setCompletionProvider(new Provider());
        setAutoCompleteSingleChoices(false);
        setDescWindowVisibility(DescWindowVisibility.ALWAYS);
        setChoicesWindowSize(UIScale.scale(430), UIScale.scale(190));
        setDescriptionWindowSize(UIScale.scale(340), UIScale.scale(190));
        setDescWindowFactory(Description::new);
        setListCellRenderer(new Renderer());
        install(area);
    }

    @Override
    protected Action createAutoCompleteAction() {
        return CodeEditor.action(() -> offer(true));
    }

    /** Unless the user has asked, the list waits for a dot, the quote of an asset's name, or two letters. */
    void offer(boolean asked) {
        String text = area.getText();
        int caret = area.getCaretPosition();
        int start = CodeModel.startOf(text, caret);
        String before = text.substring(0, start);
        boolean opened = before.endsWith(".") || before.endsWith("(\"");
        boolean isWord = caret > start && Character.isJavaIdentifierStart(text.charAt(start));
        if (!asked && !opened && !isWord) {
            return;
        }
        askedFor = asked || (askedFor && isPopupVisible());
        if (!askedAfter.equals(Optional.of(before))) {
            askedAfter = Optional.of(before);
            answer = List.of();
            asking.cancel(false);
            asking = thread.ask(file, text, (model, sources) -> model.suggestions(sources, file, start), found -> {
                if (askedAfter.equals(Optional.of(before))) {
                    answer = found;
                    show();
                }
            });
        }
        show();
    }

    /** What was learnt may be out of date. */
    void forget() {
        askedAfter = Optional.empty();
    }

    private void show() {
        if (area.isFocusOwner() && !fitting().isEmpty()) {
            doCompletion();
        }
    }

    private List<Suggestion> fitting() {
        String text = area.getText();
        int start = CodeModel.startOf(text, area.getCaretPosition());
        String typed = text.substring(start, area.getCaretPosition());
        if (!askedAfter.equals(Optional.of(text.substring(0, start)))) {
            return List.of();
        }
        List<Suggestion> fitting = CodeModel.matching(answer, typed);
        boolean tooSoon = typed.length() < 2 && (start == 0 || ".\"".indexOf(text.charAt(start - 1)) < 0);
        // After a whole word, Enter is meant for a new line.
        boolean whole = !fitting.isEmpty()
                && fitting.get(0).name().equals(typed)
                && !fitting.get(0).isCall();
        return !askedFor && (tooSoon || whole) ? List.of() : fitting.subList(0, Math.min(MOST, fitting.size()));
    }

    @Override
    protected void insertCompletion(Completion completion, boolean typedBracket) {
        hidePopupWindow();
        Suggestion chosen = ((Offer) completion).suggestion;
        String text = area.getText();
        int end = area.getCaretPosition();
        int start = CodeModel.startOf(text, end);
        boolean brackets = chosen.isCall() && !text.startsWith("(", end) && !text.startsWith("::", start - 2);
        area.batch(() -> {
            area.replaceRange(chosen.name() + (brackets ? "()" : ""), start, end);
            area.setCaretPosition(start
                    + chosen.name().length()
                    + (!brackets ? 0 : chosen.parameters().isEmpty() ? 2 : 1));
            if (chosen.kind() == Suggestion.Kind.CLASS) {
                JavaText.importOf(chosen.className(), text).ifPresent(line -> area.insert(line.text(), line.place()));
            }
        });
        forget();
        accepted.run();
    }

    private final class Provider extends DefaultCompletionProvider {
        @Override
        public String getAlreadyEnteredText(JTextComponent unused) {
            String text = area.getText();
            return text.substring(CodeModel.startOf(text, area.getCaretPosition()), area.getCaretPosition());
        }

        @Override
        public List<Completion> getCompletions(JTextComponent unused) {
            return fitting().stream()
                    .<Completion>map(each -> new Offer(this, each))
                    .toList();
        }
    }

    private static final class Offer extends BasicCompletion {
        final Suggestion suggestion;

        Offer(Provider provider, Suggestion suggestion) {
            super(provider, suggestion.name());
            this.suggestion = suggestion;
            setSummary("<b>" + Javadoc.escape(suggestion.label()) + "</b><br>" + Javadoc.escape(suggestion.detail())
                    + "<p>" + suggestion.html());
        }
    }

    /** The library's own has a browser's buttons, and colours that suit no dark look. */
    private final class Description extends AbstractDescWindow {
        private final JEditorPane text = new JEditorPane("text/html", "");

        Description(Window owner) {
            super(owner, Completions.this);
            text.setEditable(false);
            text.putClientProperty(JEditorPane.HONOR_DISPLAY_PROPERTIES, true);
            text.setMargin(new Insets(6, 10, 6, 10));
            add(new JScrollPane(text));
            setFocusableWindowState(false);
        }

        @Override
        public boolean copy() {
            return false;
        }

        @Override
        public void setDescriptionFor(@Nullable Completion completion) {
            text.setBackground(CodeColours.THIS_LINE.get());
            text.setForeground(CodeColours.TEXT.get());
            text.setText(completion == null ? "" : completion.getSummary());
            text.setCaretPosition(0);
        }
    }

    private final class Renderer implements ListCellRenderer<Object> {
        private final JPanel row = new JPanel(new BorderLayout(12, 0));
        private final JLabel name = new JLabel();
        private final JLabel detail = new JLabel();

        Renderer() {
            row.add(name, BorderLayout.CENTER);
            row.add(detail, BorderLayout.EAST);
            row.setBorder(BorderFactory.createEmptyBorder(2, 6, 2, 8));
            name.putClientProperty("html.disable", true);
            name.setPreferredSize(new Dimension(1, area.getLineHeight()));
        }

        @Override
        public Component getListCellRendererComponent(
                JList<?> list, Object value, int index, boolean selected, boolean focused) {
            Suggestion offer = ((Offer) value).suggestion;
            CodeColours ink = switch (offer.kind()) {
                case METHOD, CONSTRUCTOR -> CodeColours.CALL;
                case CLASS -> CodeColours.TYPE;
                case KEYWORD -> CodeColours.KEYWORD;
                case ASSET -> CodeColours.QUOTED;
                case FIELD, VARIABLE -> CodeColours.TEXT;
            };
            list.setBackground(CodeColours.THIS_LINE.get());
            row.setBackground((selected ? CodeColours.SELECTED : CodeColours.THIS_LINE).get());
            name.setFont(area.getFont());
            name.setForeground(ink.get());
            name.setText(offer.label());
            Optional<Color> colour =
                    area.colourOf((offer.className().endsWith(".Palette") ? "Palette." : "") + offer.name());
            detail.setText(colour.isPresent() ? "\u2588\u2588" : offer.detail());
            detail.setForeground(colour.orElse(CodeColours.COMMENT.get()));
            return row;
        }
    }
}
