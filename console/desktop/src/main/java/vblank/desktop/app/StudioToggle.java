package vblank.desktop.app;

import java.awt.BorderLayout;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.ServiceLoader;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Manifest;
import vblank.cartridge.source.Cartridges;
import vblank.desktop.screen.ScreenView;
import vblank.desktop.ui.Widgets;
import vblank.project.documents.GameFolder;

/** All that there is of the studio until it is opened. The lab and the full screen hide it, but leave it open. */
final class StudioToggle {
    private interface Opening {
        Workbench open(Workbench.Maker maker) throws IOException, LoadException;
    }

    /** The middle of the window: the game alone, or the studio around it. */
    final JPanel middle = new JPanel(new BorderLayout());

    private final ConsoleWindow window;
    private final JComponent game;
    private final Workbench.Host host;
    private Optional<Workbench> open = Optional.empty();
    private Optional<Workbench> showing = Optional.empty();
    private Optional<Path> edited = Optional.empty();

    StudioToggle(ConsoleWindow window, ScreenView screen) {
        this.window = window;
        game = window.labToggle.middle;
        middle.add(game);
        host = new Workbench.Host(
                window.session,
                window.frame,
                window.keys,
                window.opener,
                screen,
                window.labToggle::toggle,
                this::edit,
                window.opener::eject);
        window.opener.onOtherCartridge(this::close);
    }

    Optional<Workbench> open() {
        return open;
    }

    Optional<Workbench> showing() {
        return showing;
    }

    void newGame(String template) {
        if (hasCompiler()) {
            window.opener.eject();
            enter(maker -> maker.newGame(host, template));
        }
    }

    void edit(Path cartridge) {
        try {
            GameFolder folder = GameFolder.at(cartridge);
            if (edited.equals(Optional.of(folder.cartridge()))) {
                window.makeWayForStudio();
            } else if (hasCompiler()) {
                enter(maker -> maker.edit(host, folder));
                edited = open.map(any -> folder.cartridge());
            }
        } catch (LoadException e) {
            refuse(e.getMessage());
        }
    }

    /** A built-in game is edited as a copy. */
    void editWhatPlays() {
        window.opener
                .current()
                .ifPresent(launch -> launch.source()
                        .ifPresentOrElse(
                                this::edit,
                                () -> newGame(launch.rom().manifest().id())));
    }

    /** Lists the games that there are to edit. */
    void fill(JMenu menu) {
        for (String path : window.opener.recent()) {
            if (!path.toLowerCase(Locale.ROOT).endsWith(".rom") && new File(path).exists()) {
                Widgets.item(menu, new File(path).getName(), null, () -> edit(Path.of(path)))
                        .setToolTipText(path);
            }
        }
        Widgets.item(
                menu,
                "A folder or a Java file\u2026",
                null,
                () -> window.files.choose(window.frame, "Edit a game").ifPresent(this::edit));
        menu.addSeparator();
        for (Manifest builtIn : Cartridges.builtIn()) {
            Widgets.item(menu, "A copy of " + builtIn.title() + "\u2026", null, () -> newGame(builtIn.id()));
        }
    }

    private boolean hasCompiler() {
        boolean has = ModuleLayer.boot().findModule("jdk.compiler").isPresent();
        if (!has) {
            window.problems.showError(
                    "Making games needs a JDK",
                    "The Java at " + System.getProperty("java.home") + " has no compiler. "
                            + "Install a JDK, 17 or newer, such as Temurin from adoptium.net. Then start Vblank again.");
        }
        return has;
    }

    private void refuse(@Nullable String why) {
        window.problems.showError("The studio cannot open this", String.valueOf(why));
    }

    private void enter(Opening opening) {
        open.ifPresent(Workbench::close);
        open = Optional.empty();
        edited = Optional.empty();
        try {
            open = Optional.of(opening.open(ServiceLoader.load(Workbench.Maker.class)
                    .findFirst()
                    .orElseThrow(() -> new IOException("This build of Vblank has no studio."))));
            window.problems.dismiss();
        } catch (IOException | LoadException e) {
            refuse(e.getMessage());
        }
        window.makeWayForStudio();
    }

    private void close() {
        if (open.isPresent()) {
            open.get().close();
            open = Optional.empty();
            edited = Optional.empty();
            window.arrange();
        }
    }

    /** Shows the studio if it is open and has the room. */
    void arrange(boolean hasRoom) {
        Optional<Workbench> wanted = open.filter(any -> hasRoom);
        if (!wanted.equals(showing)) {
            JMenuBar bar = window.frame.getJMenuBar();
            showing.ifPresent(old -> old.menus().forEach(bar::remove));
            showing = wanted;
            middle.removeAll();
            middle.add(wanted.map(bench -> bench.view(game)).orElse(game));
            wanted.ifPresent(bench -> {
                bench.menus().forEach(menu -> bar.add(menu, 1 + bench.menus().indexOf(menu)));
                // The look may have changed while it was in no window.
                SwingUtilities.updateComponentTreeUI(middle);
                bench.menus().forEach(SwingUtilities::updateComponentTreeUI);
            });
            window.frame.getRootPane().revalidate();
            window.frame.repaint();
        }
    }
}
