package vblank.studio.window;

import java.awt.CardLayout;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.Timer;
import vblank.desktop.ui.Theme;
import vblank.project.code.JavaText;
import vblank.project.code.Mistake;
import vblank.studio.Editor;
import vblank.studio.code.CodeColours;
import vblank.studio.code.CodeEditor;
import vblank.studio.code.CodeHost;

/** Lists what stops the game, from the last build and from a crash, and has the editors underline it. */
final class ProblemList extends JPanel {
    /** A build that fails while a line is still being typed is no news. */
    private static final int TYPING_MILLIS = 500;

    private record Row(String text, Mistake mistake, Supplier<Color> ink, Optional<String> mendedByImport) {}

    private static final String BEFORE_CRASH = "Go to just before the crash, and see the values";

    Runnable beforeCrash = () -> {};

    private final CodeHost studio;
    private final Consumer<List<Mistake>> shown;
    private final DefaultListModel<Row> rows = new DefaultListModel<>();
    private final JList<Row> list;
    private final Timer pause = new Timer(TYPING_MILLIS, event -> refresh());
    private List<Mistake> ofBuild = List.of();
    private List<Mistake> ofFault = List.of();
    private List<String> warnings = List.of();

    /** @param shown gets the mistakes whenever they change */
    ProblemList(CodeHost studio, Consumer<List<Mistake>> shown) {
        super(new CardLayout());
        this.studio = studio;
        this.shown = shown;
        list = Furniture.list(rows, Row::text, ProblemList::place, row -> row.ink.get(), this::choose);
        add(
                Furniture.padded(
                        Furniture.column(
                                3,
                                Furniture.label(
                                        "No problems. What you type is saved, and reaches the game when it compiles."),
                                Furniture.quiet(
                                        "Drag a dotted number to tune it.   Ctrl+Space completes.   Ctrl+click a name for its source or its help.")),
                        10,
                        12),
                "none");
        add(Furniture.scrolling(Furniture.named(list, "problems", "Problems")), "some");
        pause.setRepeats(false);
    }

    private static String place(Row row) {
        return row.mendedByImport.isPresent() ? "click, or Alt+Enter" : row.mistake.place();
    }

    void typed() {
        pause.restart();
    }

    void built(List<Mistake> mistakes) {
        ofBuild = mistakes;
        if (mistakes.isEmpty() || !pause.isRunning()) {
            refresh();
        }
    }

    void crashed(List<Mistake> calls) {
        ofFault = calls;
        refresh();
    }

    void warned(List<String> sentences) {
        warnings = sentences;
        refresh();
    }

    boolean compiles() {
        return ofBuild.isEmpty();
    }

    /** Those of the build, and then the place of a crash. */
    List<Mistake> mistakes() {
        return Stream.concat(ofBuild.stream(), ofFault.stream().limit(ofBuild.isEmpty() ? 1 : 0))
                .toList();
    }

    private void refresh() {
        List<Row> fresh = new ArrayList<>();
        ofBuild.forEach(each -> fresh.add(new Row(each.message(), each, CodeColours.WRONG::get, Optional.empty())));
        for (int i = 0; i < ofFault.size(); i++) {
            String text =
                    (i == 0 ? "The game crashed: " : "      ") + ofFault.get(i).message();
            fresh.add(new Row(text, ofFault.get(i), i == 0 ? CodeColours.WRONG::get : Theme::quiet, Optional.empty()));
            if (i == 0) {
                fresh.add(new Row(BEFORE_CRASH, ofFault.get(0), CodeColours.TYPE::get, Optional.empty()));
            }
        }
        for (String warning : warnings) {
            Mistake.ofBuild(warning, studio.files())
                    .forEach(each -> fresh.add(new Row(each.message(), each, Theme::warning, Optional.empty())));
        }
        rows.clear();
        rows.addAll(fresh);
        ((CardLayout) getLayout()).show(this, fresh.isEmpty() ? "none" : "some");
        shown.accept(mistakes());
        ofBuild.stream()
                .filter(each -> each.unknownClass().isPresent() && each.file().isPresent())
                .findFirst()
                .ifPresent(this::offerImport);
    }

    private void offerImport(Mistake mistake) {
        var unused = studio.codeThread()
                .ask(
                        mistake.file().orElseThrow(),
                        "",
                        (model, sources) -> model.classes(sources),
                        classes -> classes.stream()
                                .filter(each -> mistake.unknownClass().equals(Optional.of(each.name()))
                                        && !each.className().startsWith("."))
                                .findFirst()
                                .filter(each -> ofBuild.contains(mistake)
                                        && imports().findAny().isEmpty())
                                .ifPresent(each -> rows.add(
                                        0,
                                        new Row(
                                                "Import " + each.className(),
                                                mistake,
                                                CodeColours.TYPE::get,
                                                Optional.of(each.className())))));
    }

    private Stream<Row> imports() {
        return Collections.list(rows.elements()).stream().filter(row -> row.mendedByImport.isPresent());
    }

    void addImport() {
        imports().findFirst().ifPresent(this::choose);
    }

    void next() {
        if (!rows.isEmpty()) {
            list.setSelectedIndex((list.getSelectedIndex() + 1) % rows.size());
            list.ensureIndexIsVisible(list.getSelectedIndex());
            goTo(list.getSelectedValue().mistake).ifPresent(Editor::focus);
        }
    }

    private void choose(Row row) {
        goTo(row.mistake).ifPresent(Editor::focus);
        if (row.text.equals(BEFORE_CRASH)) {
            beforeCrash.run();
        } else if (row.mendedByImport.isPresent()) {
            try {
                Path file = row.mistake.file().orElseThrow();
                StringBuilder text = new StringBuilder(studio.documents().text(file));
                JavaText.importOf(row.mendedByImport.get(), text.toString())
                        .ifPresent(line -> text.insert(line.place(), line.text()));
                studio.edit(
                        Optional.empty(),
                        "Import",
                        Map.of(file, studio.documents().encode(file, text.toString())));
            } catch (IOException e) {
                studio.session().notices.warn(String.valueOf(e.getMessage()));
            }
        }
    }

    Optional<Editor> goTo(Mistake mistake) {
        Optional<Editor> editor = mistake.file().flatMap(studio::open);
        if (mistake.line() > 0 && editor.orElse(null) instanceof CodeEditor code) {
            code.goTo(mistake.line(), mistake.column());
        }
        return editor;
    }
}
