package vblank.studio.code;

import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import vblank.project.code.JavaText;
import vblank.project.code.Javadoc;
import vblank.project.code.Suggestion;

/** Shows, over the call that is being typed, what it takes. The parameter at the caret stands out. */
final class ParameterHint extends JLabel {
    private static final int MOST_FORMS = 4;

    private final CodeArea area;
    private final Path file;
    private final CodeThread thread;

    /** The text up to the end of the name of the call that it is about. */
    private Optional<String> about = Optional.empty();

    private List<Suggestion> forms = List.of();

    ParameterHint(CodeArea area, Path file, CodeThread thread) {
        this.area = area;
        this.file = file;
        this.thread = thread;
        setName("parameters");
        setOpaque(true);
        setVisible(false);
        area.add(this);
        area.addCaretListener(event -> SwingUtilities.invokeLater(this::follow));
    }

    void offer() {
        String text = area.getText();
        JavaText.callAround(text, area.getCaretPosition())
                .filter(call -> !about.equals(Optional.of(upTo(text, call))))
                .ifPresent(call -> {
                    Optional<String> mine = Optional.of(upTo(text, call));
                    about = mine;
                    forms = List.of();
                    var unused =
                            thread.ask(file, text, (model, sources) -> model.overloads(sources, file, call), found -> {
                                forms = about.equals(mine) ? found : forms;
                                follow();
                            });
                });
    }

    void dismiss() {
        about = Optional.empty();
        setVisible(false);
    }

    private static String upTo(String text, JavaText.Call call) {
        return text.substring(0, call.nameStart()) + call.name();
    }

    private void follow() {
        if (about.isPresent()) {
            String text = area.getText();
            JavaText.callAround(text, area.getCaretPosition())
                    .filter(call -> about.equals(Optional.of(upTo(text, call))))
                    .ifPresentOrElse(this::show, this::dismiss);
        }
    }

    private void show(JavaText.Call call) {
        String lines = forms.stream()
                .filter(form -> form.parameters().size() > call.argument())
                .limit(MOST_FORMS)
                .map(form -> describe(form, call.argument()))
                .collect(Collectors.joining("<br>"));
        setText("<html><nobr>" + lines);
        setBackground(CodeColours.SAME_WORD.get());
        setForeground(CodeColours.TEXT.get());
        setBorder(BorderFactory.createCompoundBorder(
                BorderFactory.createLineBorder(CodeColours.FAINT.get()), BorderFactory.createEmptyBorder(3, 8, 3, 8)));
        setSize(getPreferredSize());
        Rectangle name = area.boundsOf(call.nameStart());
        Rectangle seen = area.getVisibleRect();
        int above = name.y - getHeight() - 2;
        setLocation(
                Math.max(seen.x, Math.min(name.x, seen.x + seen.width - getWidth())),
                above >= seen.y ? above : area.boundsOf(area.getCaretPosition()).y + name.height + 2);
        setVisible(!lines.isEmpty());
    }

    private static String describe(Suggestion form, int argument) {
        List<String> parameters =
                new ArrayList<>(form.parameters().stream().map(Javadoc::escape).toList());
        parameters.set(argument, "<b><u>" + parameters.get(argument) + "</u></b>");
        return form.name() + "(" + String.join(", ", parameters) + ")";
    }
}
