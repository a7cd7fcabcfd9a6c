package vblank.desktop.why;

import java.awt.Component;
import java.awt.Font;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JList;
import javax.swing.ListSelectionModel;
import javax.swing.UIManager;
import vblank.desktop.ui.Theme;
import vblank.desktop.ui.Widgets;
import vblank.host.why.FieldTree.Row;

/** Fields or variables as a tree. What is open and what is chosen go by path, so they last while the rows change. */
final class FieldList extends JList<Row> {
    /** Written by the Swing thread, and read by the player's. */
    final Set<List<String>> open = ConcurrentHashMap.newKeySet();

    private final Runnable opened;
    private List<Row> all = List.of();
    private List<Row> shown = List.of();
    private Map<List<String>, String> before = Map.of();
    private List<String> chosen = List.of();

    /** @param ask gets a field that has been double-clicked */
    FieldList(String name, String purpose, Runnable opened, Consumer<List<String>> ask) {
        this.opened = opened;
        setName(name);
        getAccessibleContext().setAccessibleName(purpose);
        setRequestFocusEnabled(false);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setCellRenderer(new Renderer());
        putClientProperty("FlatLaf.style", AnswerPanel.ALWAYS_SELECTED);
        setFixedCellWidth(1);
        addListSelectionListener(event -> {
            if (getSelectedValue() != null) {
                chosen = getSelectedValue().path();
            }
        });
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent mouse) {
                Row row = getSelectedValue();
                if (row != null && row.hasChildren()) {
                    toggle();
                } else if (mouse.getClickCount() == 2) {
                    field().ifPresent(ask);
                }
            }
        });
        registerKeyboardAction(event -> toggle(), Widgets.key(KeyEvent.VK_ENTER), WHEN_FOCUSED);
    }

    /** Shows the rows whose parents are open. One whose value was another before stands out. */
    void show(List<Row> rows, Map<List<String>, String> earlier) {
        all = rows;
        List<Row> visible = rows.stream()
                .filter(row -> IntStream.range(1, row.path().size())
                        .allMatch(depth -> open.contains(row.path().subList(0, depth))))
                .toList();
        if (!visible.equals(shown) || !earlier.equals(before)) {
            shown = visible;
            before = earlier;
            setListData(visible.toArray(Row[]::new));
        }
        setSelectedIndex(visible.stream().map(Row::path).toList().indexOf(chosen));
    }

    /** Opens the way to a row, and chooses it. */
    void reveal(List<String> path) {
        IntStream.range(1, path.size()).forEach(depth -> open.add(path.subList(0, depth)));
        chosen = path;
        clearSelection();
        show(all, before);
        ensureIndexIsVisible(getSelectedIndex());
    }

    /** The path from the cartridge of the chosen row, if it has one. */
    Optional<List<String>> field() {
        return Optional.ofNullable(getSelectedValue()).map(Row::field).filter(path -> !path.isEmpty());
    }

    private void toggle() {
        if (!open.remove(chosen)) {
            open.add(chosen);
        }
        show(all, before);
        repaint();
        opened.run();
    }

    private final class Renderer extends DefaultListCellRenderer {
        Renderer() {
            putClientProperty("html.disable", true);
        }

        @Override
        public Component getListCellRendererComponent(
                JList<?> owner, Object value, int index, boolean selected, boolean focused) {
            Row row = (Row) value;
            String was = before.getOrDefault(row.path(), row.value());
            boolean changed = !was.equals(row.value());
            String text = row.name()
                    + (row.value().isEmpty() || row.name().startsWith(row.value() + " #") ? "" : " = " + row.value())
                    + (changed ? "   (was " + was + ")" : "");
            super.getListCellRendererComponent(owner, text, index, selected, focused);
            Icon arrow = UIManager.getIcon(open.contains(row.path()) ? "Tree.expandedIcon" : "Tree.collapsedIcon");
            int step = arrow.getIconWidth() + getIconTextGap();
            setIcon(row.hasChildren() ? arrow : null);
            setBorder(BorderFactory.createEmptyBorder(
                    1, 4 + step * (row.path().size() - (row.hasChildren() ? 1 : 0)), 1, 4));
            if (changed) {
                setFont(getFont().deriveFont(Font.BOLD));
                setForeground(selected ? getForeground() : Theme.warning());
            }
            return this;
        }
    }
}
