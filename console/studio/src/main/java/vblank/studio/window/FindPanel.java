package vblank.studio.window;

import java.awt.BorderLayout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import vblank.cartridge.rom.Disk;
import vblank.desktop.ui.Widgets;
import vblank.project.code.Search;
import vblank.project.code.Search.Hit;
import vblank.studio.Room;
import vblank.studio.code.CodeEditor;
import vblank.studio.code.CodeHost;
import vblank.studio.code.TextWatcher;

/** Finds and replaces, in one file or in all of a game's text. */
final class FindPanel extends JPanel {
    private static final int MOST = 2000;
    private static final Pattern SEARCHED =
            Pattern.compile("(?i)(?!conflicts/|deleted/).*\\.(java|txt|json|properties|md|csv)");

    private final CodeHost studio;
    private final GameFiles files;
    private final Supplier<Optional<EditorTab>> current;
    private final JTextField wanted = Furniture.field("find", "Find", 14);
    private final JTextField replacement = Furniture.field("replacement", "Replace with", 12);
    private final JToggleButton matchCase = Widgets.wire(new JToggleButton("Aa"), "Match the case", this::search);
    private final JToggleButton wholeWords = Widgets.wire(new JToggleButton("Word"), "Whole words only", this::search);
    private final JCheckBox allFiles =
            Widgets.wire(new JCheckBox("All files", true), "Or only the one that is open", this::search);
    private final JLabel count = Furniture.named(Furniture.quiet(""), "found", "How many were found");
    private final DefaultListModel<Hit> hits = new DefaultListModel<>();
    private final JList<Hit> list;
    private final Timer soon = new Timer(120, event -> search());
    private int searches;

    FindPanel(CodeHost studio, GameFiles files, Supplier<Optional<EditorTab>> current) {
        super(new BorderLayout());
        this.studio = studio;
        this.files = files;
        this.current = current;
        list = Furniture.list(
                hits,
                Hit::lineText,
                hit -> Disk.name(hit.file()) + ":" + hit.line(),
                hit -> getForeground(),
                this::show);
        JButton all = Furniture.named(
                Widgets.button("Replace all", "One Undo takes them all back", this::replaceAll),
                "replace-all",
                "Replace all");
        add(
                Furniture.padded(
                        Furniture.row(
                                wanted,
                                Furniture.flat(matchCase),
                                Furniture.flat(wholeWords),
                                allFiles,
                                count,
                                Box.createHorizontalStrut(8),
                                replacement,
                                Widgets.button("Replace", "This one, and go to the next (Enter)", this::replace),
                                all),
                        5,
                        8),
                BorderLayout.NORTH);
        add(Furniture.scrolling(Furniture.named(list, "hits", "What was found")), BorderLayout.CENTER);
        soon.setRepeats(false);
        wanted.getDocument().addDocumentListener(new TextWatcher(soon::restart));
        wanted.addActionListener(event -> step(1));
        Furniture.onKey(wanted, KeyStroke.getKeyStroke("shift ENTER"), () -> step(-1));
        replacement.addActionListener(event -> replace());
    }

    void begin() {
        current.get()
                .flatMap(EditorTab::code)
                .map(CodeEditor::selected)
                .filter(text -> !text.isEmpty() && !text.contains("\n"))
                .ifPresent(wanted::setText);
        wanted.selectAll();
        wanted.requestFocusInWindow();
        search();
    }

    void filesChanged() {
        if (!wanted.getText().isEmpty()) {
            soon.restart();
        }
    }

    private Search query() {
        return new Search(wanted.getText(), matchCase.isSelected(), wholeWords.isSelected());
    }

    private List<Path> scope() {
        Stream<Path> open = current.get().filter(tab -> tab.code().isPresent()).map(tab -> tab.file).stream();
        Stream<Path> others = files.all().stream()
                .filter(file -> allFiles.isSelected()
                        && SEARCHED.matcher(files.game.name(file)).matches());
        return Stream.concat(open, others.filter(file -> files.room(file) == Room.CODE))
                .distinct()
                .toList();
    }

    private void search() {
        int mine = ++searches;
        Search query = query();
        List<Path> scope = scope();
        Furniture.inBackground(() -> {
            List<Hit> found = new ArrayList<>();
            for (Path file : scope) {
                try {
                    query.addHits(file, studio.documents().text(file), found, MOST);
                } catch (IOException e) {
                    studio.session().notices.warn(String.valueOf(e.getMessage()));
                }
            }
            SwingUtilities.invokeLater(() -> {
                if (mine == searches) {
                    hits.clear();
                    hits.addAll(found);
                    count.setText(
                            query.wanted().isEmpty()
                                    ? ""
                                    : found.size() + (found.size() == MOST ? "+" : "") + " found");
                }
            });
        });
    }

    /** Goes to the next place or the one before. The first step starts from the caret. */
    void step(int by) {
        if (hits.isEmpty()) {
            return;
        }
        int index = list.getSelectedIndex() + by;
        if (list.isSelectionEmpty()) {
            Optional<Path> file = current.get().map(tab -> tab.file);
            int caret = current.get()
                    .flatMap(EditorTab::code)
                    .map(CodeEditor::caret)
                    .orElse(0);
            index = (int) Collections.list(hits.elements()).stream()
                            .takeWhile(hit -> file.equals(Optional.of(hit.file())) && hit.start() < caret)
                            .count()
                    + Math.min(by, 0);
        }
        list.setSelectedIndex(Math.floorMod(index, hits.size()));
        list.ensureIndexIsVisible(list.getSelectedIndex());
        show(list.getSelectedValue());
    }

    private void show(Hit hit) {
        if (studio.open(hit.file()).orElse(null) instanceof CodeEditor code) {
            code.select(hit.start(), hit.end());
        }
    }

    /** It shows a place before it changes it. */
    private void replace() {
        Hit hit = list.getSelectedValue();
        if (hit == null) {
            step(1);
        } else {
            change(List.of(hit.file()), text -> query().replace(text, hit, replacement.getText()));
        }
    }

    private void replaceAll() {
        int changed = change(scope(), text -> query().replaceAll(text, replacement.getText()));
        studio.session()
                .notices
                .tell("Replaced in " + changed + (changed == 1 ? " file" : " files") + ". Ctrl+Z takes it back.");
    }

    private int change(List<Path> scope, UnaryOperator<String> change) {
        Map<Path, byte[]> edits = new HashMap<>();
        try {
            for (Path file : scope) {
                String text = studio.documents().text(file);
                if (!change.apply(text).equals(text)) {
                    edits.put(file, studio.documents().encode(file, change.apply(text)));
                }
            }
            studio.edit(Optional.empty(), "Replace", edits);
            return edits.size();
        } catch (IOException e) {
            studio.session().notices.warn(String.valueOf(e.getMessage()));
            return 0;
        }
    }
}
