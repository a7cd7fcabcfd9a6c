package vblank.studio.window;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JToggleButton;
import org.jspecify.annotations.Nullable;
import vblank.desktop.ui.Theme;
import vblank.desktop.ui.Widgets;
import vblank.studio.Editor;
import vblank.studio.Room;

/** The bar of rooms, and under it the one that is chosen or else the Share page. */
final class Rooms extends JPanel {
    private final GameFiles files;
    private final Map<Room, RoomView> views = new EnumMap<>(Room.class);
    private final Map<Room, JToggleButton> buttons = new EnumMap<>(Room.class);
    private final JPanel pages = new JPanel(new CardLayout());
    private final JButton share;
    private final Supplier<SharePage> makeSharePage;
    private final Consumer<Optional<Room>> entered;
    private @Nullable SharePage sharePage;
    private Optional<Room> chosen = Optional.of(Room.CODE);

    /** @param entered hears of each room that is entered, and of the Share page as no room */
    Rooms(
            GameFiles files,
            Function<Room, RoomView> view,
            Supplier<SharePage> makeSharePage,
            JComponent banner,
            Consumer<Optional<Room>> entered) {
        super(new BorderLayout());
        this.files = files;
        this.makeSharePage = makeSharePage;
        this.entered = entered;
        JPanel bar = Furniture.padded(Furniture.row(), 0, 6);
        for (Room room : Room.values()) {
            JToggleButton button =
                    Widgets.wire(new JToggleButton(room.title), "Ctrl+" + (buttons.size() + 1), () -> enter(room));
            button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TAB);
            button.setName("room-" + room.title);
            button.setFocusable(false);
            bar.add(
                    Furniture.styled(
                            button,
                            "margin: 7,14,7,14; minimumWidth: 0; font: +1 bold; background: $Panel.background; tab.underlineHeight: 3"));
            buttons.put(room, button);
            views.put(room, view.apply(room));
            pages.add(view(room), room.title);
        }
        share = Furniture.styled(
                Widgets.button("Share", "Make a page, a jar, an app or a ROM (Ctrl+Shift+S)", this::share),
                Theme.ACCENT_BUTTON);
        share.setName("share");
        share.setFocusable(false);
        bar.add(Box.createHorizontalGlue());
        bar.add(share);
        add(Furniture.column(0, bar, new JSeparator(), banner), BorderLayout.NORTH);
        add(pages, BorderLayout.CENTER);
        Objects.requireNonNull(buttons.get(Room.CODE)).setSelected(true);
    }

    RoomView view(Room room) {
        return Objects.requireNonNull(views.get(room));
    }

    Optional<RoomView> current() {
        return chosen.map(this::view);
    }

    Optional<EditorTab> currentTab() {
        return current().flatMap(RoomView::current);
    }

    List<EditorTab> allTabs() {
        return views.values().stream().flatMap(view -> view.tabs().stream()).toList();
    }

    void enter(Room room) {
        choose(Optional.of(room));
        view(room).enter();
        focus();
    }

    void share() {
        if (sharePage == null) {
            sharePage = makeSharePage.get();
            pages.add(sharePage, "share");
        }
        choose(Optional.empty());
        focus();
    }

    EditorTab open(Path file) {
        Room room = files.room(file);
        choose(Optional.of(room));
        return view(room).open(file);
    }

    private void choose(Optional<Room> room) {
        buttons.forEach((each, button) -> button.setSelected(room.equals(Optional.of(each))));
        if (!room.equals(chosen)) {
            chosen = room;
            ((CardLayout) pages.getLayout())
                    .show(pages, room.map(each -> each.title).orElse("share"));
            entered.accept(room);
        }
    }

    void finish() {
        allTabs().forEach(EditorTab::finish);
        if (sharePage != null) {
            sharePage.details.finish();
        }
    }

    void relist() {
        List<Path> all = files.all();
        views.values().forEach(view -> view.relist(all));
    }

    void changed(Set<Path> changed, Optional<Editor> author) {
        relist();
        allTabs().forEach(tab -> tab.changed(changed, author));
        if (sharePage != null) {
            sharePage.details.follow();
        }
    }

    void focus() {
        if (chosen.isEmpty() && sharePage != null) {
            sharePage.focus();
        }
        current().ifPresent(RoomView::focus);
    }
}
