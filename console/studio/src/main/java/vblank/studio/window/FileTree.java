package vblank.studio.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JTree;
import javax.swing.plaf.basic.BasicTreeUI;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeModel;
import javax.swing.tree.TreePath;
import javax.swing.tree.TreeSelectionModel;
import vblank.cartridge.rom.Disk;
import vblank.desktop.ui.Widgets;
import vblank.project.documents.GameFolder;

/** One room's files, under their folders. The long way to a package is left out of its name. */
final class FileTree extends JTree {
    private record Item(String name, Optional<Path> file) {
        @Override
        public String toString() {
            return name;
        }
    }

    private final GameFolder game;
    private final Map<Path, TreePath> places = new HashMap<>();
    private final Set<String> seenFolders = new HashSet<>();

    FileTree(GameFolder game, Consumer<Path> chosen) {
        super(new DefaultMutableTreeNode());
        this.game = game;
        Furniture.named(this, "files", "Files");
        Furniture.styled(
                this, "background: $Panel.background; rowHeight: 22; selectionArc: 6; selectionInsets: 0,3,0,3");
        setRootVisible(false);
        setShowsRootHandles(true);
        setToggleClickCount(1);
        getSelectionModel().setSelectionMode(TreeSelectionModel.SINGLE_TREE_SELECTION);
        Furniture.onKey(this, Widgets.key(KeyEvent.VK_ENTER), () -> selected().ifPresent(chosen));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent mouse) {
                int row = getClosestRowForLocation(mouse.getX(), mouse.getY());
                if (row >= 0 && mouse.getY() < getRowBounds(row).getMaxY()) {
                    setSelectionRow(row);
                    selected().ifPresent(chosen);
                }
            }
        });
    }

    @Override
    public String convertValueToText(
            Object value, boolean selected, boolean expanded, boolean leaf, int row, boolean focused) {
        // The space keeps a name that starts with <html> as text.
        return " " + value;
    }

    @Override
    public void updateUI() {
        super.updateUI();
        if (getUI() instanceof BasicTreeUI look) {
            look.setLeftChildIndent(UIScale.scale(5));
            look.setRightChildIndent(UIScale.scale(4));
        }
    }

    private Optional<Path> selected() {
        return getLastSelectedPathComponent() instanceof DefaultMutableTreeNode node
                        && node.getUserObject() instanceof Item item
                ? item.file
                : Optional.empty();
    }

    void select(Path file) {
        setSelectionPath(places.get(file));
    }

    /** @param home the folder whose files need no heading */
    void show(List<Path> files, Path home) {
        if (places.keySet().equals(Set.copyOf(files))) {
            return;
        }
        Set<String> open = new HashSet<>();
        for (int row = 0; row < getRowCount(); row++) {
            if (isExpanded(row)) {
                open.add(getPathForRow(row).getLastPathComponent().toString());
            }
        }
        DefaultMutableTreeNode root = new DefaultMutableTreeNode();
        Map<String, DefaultMutableTreeNode> folders = new LinkedHashMap<>();
        places.clear();
        for (Path file : files.stream()
                .sorted(Comparator.comparing(each -> rank(each, home)))
                .toList()) {
            DefaultMutableTreeNode parent = root;
            if (!home.equals(file.getParent())) {
                String title = title(file);
                parent = folders.computeIfAbsent(
                        title, name -> new DefaultMutableTreeNode(new Item(name, Optional.empty())));
                if (parent.getParent() == null) {
                    root.add(parent);
                }
                if (seenFolders.add(title) && (rank(file, home) == 0 || !home.equals(game.folder()))) {
                    open.add(title);
                }
            }
            DefaultMutableTreeNode leaf = new DefaultMutableTreeNode(new Item(Disk.name(file), Optional.of(file)));
            parent.add(leaf);
            places.put(file, new TreePath(leaf.getPath()));
        }
        setModel(new DefaultTreeModel(root));
        folders.forEach((title, node) -> setExpandedState(new TreePath(node.getPath()), open.contains(title)));
    }

    private int rank(Path file, Path home) {
        boolean source = game.name(file).matches("(src/(?!test/).*|[^/]*)\\.java");
        return source || (home.equals(file.getParent()) && !home.equals(game.folder()))
                ? 0
                : home.equals(file.getParent()) ? 2 : 1;
    }

    private String title(Path file) {
        String folder = game.name(file).replaceFirst("/?[^/]*$", "");
        String title =
                folder.replaceFirst("^src/main/java/|^assets/", "").replaceFirst("^src/test/java/(.*)", "$1 (tests)");
        return title.isEmpty() ? "project" : title;
    }
}
