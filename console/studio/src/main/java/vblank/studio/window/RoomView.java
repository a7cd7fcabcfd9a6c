package vblank.studio.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.SwingConstants;
import vblank.cartridge.rom.Disk;
import vblank.desktop.ui.Theme;
import vblank.desktop.ui.Widgets;
import vblank.studio.Editor;
import vblank.studio.Room;
import vblank.studio.code.CodeHost;

/** One of the studio's rooms: its files at the side, and a tab for each that is open. */
final class RoomView extends JPanel {
    private final Room room;
    private final GameFiles files;
    private final CodeHost studio;
    private final FileTree tree;
    private final JTabbedPane tabs = new JTabbedPane(JTabbedPane.TOP, JTabbedPane.SCROLL_TAB_LAYOUT);
    private final JPanel middle = new JPanel(new CardLayout());
    private final JPanel buttons = Furniture.padded(new JPanel(new GridLayout(0, 1, 0, 4)), 6, 6);
    private final JLabel empty = Furniture.quiet("");
    private List<Path> listed = List.of();

    RoomView(Room room, GameFiles files, CodeHost studio, List<Action> newFiles, JPopupMenu fileMenu) {
        super(new BorderLayout());
        this.room = room;
        this.files = files;
        this.studio = studio;
        tree = new FileTree(files.game, file -> studio.open(file).ifPresent(Editor::focus));
        tree.setComponentPopupMenu(fileMenu);
        newFiles.forEach(action -> buttons.add(Furniture.styled(new JButton(action), "margin: 3,4,3,4")));
        JPanel side = new JPanel(new BorderLayout());
        side.add(Furniture.padded(Furniture.scrolling(tree), 4, 0), BorderLayout.CENTER);
        side.add(buttons, BorderLayout.SOUTH);
        side.setMinimumSize(new Dimension());

        Furniture.styled(tabs, "tabHeight: 28; tabInsets: 2,12,2,10; tabSelectionHeight: 2");
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSABLE, true);
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSE_CALLBACK, (IntConsumer) this::close);
        tabs.setFocusable(false);
        tabs.addChangeListener(event -> {
            current().ifPresent(tab -> tree.select(tab.file));
            ((CardLayout) middle.getLayout()).show(middle, tabs.getTabCount() == 0 ? "empty" : "tabs");
        });
        empty.setHorizontalAlignment(SwingConstants.CENTER);
        JPanel start = new JPanel();
        newFiles.forEach(action -> start.add(Furniture.styled(new JButton(action), Theme.ACCENT_BUTTON)));
        JPanel centred = new JPanel(new GridBagLayout());
        centred.add(Furniture.column(10, empty, start));
        middle.add(centred, "empty");
        middle.add(tabs, "tabs");
        middle.setMinimumSize(new Dimension());

        JSplitPane split = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, side, middle);
        split.setDividerLocation(UIScale.scale(room == Room.CODE ? 165 : 135));
        split.getInputMap(WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(Widgets.key(KeyEvent.VK_F6), "none");
        add(split);
    }

    List<EditorTab> tabs() {
        return IntStream.range(0, tabs.getTabCount())
                .mapToObj(index -> (EditorTab) tabs.getComponentAt(index))
                .toList();
    }

    Optional<EditorTab> current() {
        return Optional.ofNullable((EditorTab) tabs.getSelectedComponent());
    }

    EditorTab open(Path file) {
        EditorTab tab = tabs().stream()
                .filter(each -> each.file.equals(file))
                .findFirst()
                .orElseGet(() -> {
                    EditorTab fresh = new EditorTab(file, files.kind(file), studio);
                    tabs.addTab(Disk.name(file).replace("<", "\u2039"), null, fresh, " " + files.game.name(file));
                    return fresh;
                });
        tabs.setSelectedComponent(tab);
        validate();
        return tab;
    }

    /** A room that is entered shows something, if it has anything. */
    void enter() {
        if (tabs.getTabCount() == 0) {
            listed.stream()
                    .min(Comparator.comparing(file -> !file.startsWith(files.game.assets())))
                    .ifPresent(this::open);
        }
    }

    /** Lists this room's share of the files, and closes the tabs of those that have gone. */
    void relist(List<Path> all) {
        listed = all.stream().filter(file -> files.room(file) == room).toList();
        tree.show(listed, room == Room.CODE ? files.game.folder() : files.game.assets());
        tabs().stream().filter(tab -> !all.contains(tab.file)).forEach(tab -> close(tabs.indexOfComponent(tab)));
        current().ifPresent(tab -> tree.select(tab.file));
        empty.setText(
                listed.isEmpty()
                        ? "Nothing here yet. Drop a file here, or make one."
                        : "Choose a file at the left, or make one.");
    }

    void step(int by) {
        if (tabs.getTabCount() > 0) {
            tabs.setSelectedIndex(Math.floorMod(tabs.getSelectedIndex() + by, tabs.getTabCount()));
            focus();
        }
    }

    void closeCurrent() {
        current().ifPresent(tab -> close(tabs.indexOfComponent(tab)));
    }

    private void close(int index) {
        EditorTab tab = tabs().get(index);
        Component keys = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        boolean hadKeys = keys != null && tab.isAncestorOf(keys);
        tabs.remove(index);
        tab.finish();
        if (hadKeys) {
            focus();
        }
    }

    void focus() {
        current().flatMap(EditorTab::editor).ifPresentOrElse(Editor::focus, this::focusFiles);
    }

    void focusFiles() {
        (listed.isEmpty() && buttons.getComponentCount() > 0 ? buttons.getComponent(0) : tree).requestFocusInWindow();
    }
}
