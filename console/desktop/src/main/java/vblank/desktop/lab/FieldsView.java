package vblank.desktop.lab;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.DefaultListModel;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.UIManager;
import vblank.desktop.ui.SwingUpdate;
import vblank.desktop.ui.Theme;
import vblank.desktop.ui.Widgets;
import vblank.host.why.FieldTree;
import vblank.host.why.FieldTree.Row;
import vblank.host.driving.Player;
import vblank.host.lab.Viewpoint;
import vblank.machine.Machine;

/** The cartridge's fields as a tree, while it is paused. A value that the last step or scrub changed stands out. */
final class FieldsView extends View {
    private static final String RUNNING =
            "Pause (P) to see the cartridge's fields. Then scrub or step to see them change.";

    private final Viewpoint viewpoint;
    private final Player player;
    private final DefaultListModel<Row> shown = new DefaultListModel<>();
    private final JList<Row> list = new JList<>(shown);
    private final JLabel hint = new JLabel(RUNNING);
    private final SwingUpdate update = new SwingUpdate(this::update);

    /** Written by the Swing thread, and read by the player's. */
    private final Set<List<String>> open = ConcurrentHashMap.newKeySet();

    // Written by the player's thread, and read by Swing's.
    private volatile List<Row> rows = List.of();
    private volatile Map<List<String>, String> before = Map.of();

    private long readAt = -1;

    FieldsView(Viewpoint viewpoint, Player player) {
        this.viewpoint = viewpoint;
        this.player = player;
        list.setName("lab-field-tree");
        list.getAccessibleContext().setAccessibleName("The cartridge's fields");
        list.setRequestFocusEnabled(false);
        list.setCellRenderer(new Renderer());
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent mouse) {
                toggle(list.locationToIndex(mouse.getPoint()));
            }
        });
        list.registerKeyboardAction(
                event -> toggle(list.getSelectedIndex()), Widgets.key(KeyEvent.VK_ENTER), WHEN_FOCUSED);
        hint.setPreferredSize(new Dimension(1, hint.getPreferredSize().height * 2));
        setLayout(new BorderLayout());
        add(hint, BorderLayout.NORTH);
        add(new JScrollPane(list));
        heights(160, 600);
    }

    @Override
    public void sample(Machine machine) {
        if (viewpoint.speed == 0 && machine.dot() != readAt) {
            readAt = machine.dot();
            before = rows.stream().collect(Collectors.toMap(Row::path, Row::value, (first, second) -> first));
        }
        List<Row> fresh = machine.cartridge()
                .filter(cartridge -> viewpoint.speed == 0)
                .map(cartridge -> FieldTree.read(cartridge, open))
                .orElse(List.of());
        if (!fresh.isEmpty() || !rows.isEmpty()) {
            rows = fresh;
            update.run();
        }
    }

    private void toggle(int index) {
        if (index >= 0) {
            List<String> path = shown.get(index).path();
            if (!open.remove(path)) {
                open.add(path);
            }
            player.sample();
        }
    }

    private void update() {
        int selected = list.getSelectedIndex();
        shown.clear();
        shown.addAll(rows);
        list.setSelectedIndex(selected);
        hint.setVisible(shown.isEmpty());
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
                    + (row.value().isEmpty() ? "" : " = " + row.value())
                    + (changed ? "   (was " + was + ")" : "");
            super.getListCellRendererComponent(owner, text, index, selected && owner.hasFocus(), focused);
            Icon arrow = UIManager.getIcon(open.contains(row.path()) ? "Tree.expandedIcon" : "Tree.collapsedIcon");
            int step = arrow.getIconWidth() + getIconTextGap();
            setIcon(row.hasChildren() ? arrow : null);
            setBorder(BorderFactory.createEmptyBorder(
                    1, 4 + step * (row.path().size() - (row.hasChildren() ? 1 : 0)), 1, 4));
            if (changed) {
                setFont(getFont().deriveFont(Font.BOLD));
                setForeground(Theme.warning());
            }
            return this;
        }
    }
}
