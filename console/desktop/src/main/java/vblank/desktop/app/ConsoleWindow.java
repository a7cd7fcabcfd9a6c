package vblank.desktop.app;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Image;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.source.Cartridges;
import vblank.desktop.friends.Friends;
import vblank.desktop.keys.GamepadControl;
import vblank.desktop.keys.Gamepads;
import vblank.desktop.keys.KeyMap;
import vblank.desktop.keys.PadInput;
import vblank.desktop.screen.CartridgeOpener;
import vblank.desktop.screen.ProblemPanel;
import vblank.desktop.screen.ScreenView;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.AppIcon;
import vblank.desktop.ui.PresentingSize;
import vblank.desktop.ui.Widgets;
import vblank.host.driving.Launch;
import vblank.host.driving.Options;
import vblank.host.driving.Status;
import vblank.machine.model.Fault;
import vblank.machine.model.Mode;

/** Puts the window together. It belongs to the Swing thread. */
final class ConsoleWindow {
    private static final Dimension WITH_LAB = new Dimension(1280, 860);
    private static final Dimension WITH_STUDIO = new Dimension(1600, 960);

    final Session session;
    final KeyMap keys;
    final JFrame frame = new JFrame(Edition.hasShelf() ? "Vblank" : "");
    final CartridgeOpener opener;
    final FileOpening files;
    final Captures captures;
    final LabToggle labToggle;
    final StudioToggle studio;
    final Optional<Friends> friends;
    final ProblemPanel problems;
    private final ScreenView screen;
    private final Stage stage;
    private final Toolbar toolbar;
    private final StatusBar statusBar;
    private final WindowShape shape;
    private final JPanel noPicture = new JPanel();
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private @Nullable Shelf shelf;
    private boolean playing;
    private Optional<Fault> fault = Optional.empty();

    ConsoleWindow(Session session, Optional<Launch> launch, Consumer<ConsoleWindow> first) {
        this.session = session;
        keys = new KeyMap(session.preferences);
        screen = new ScreenView(session.feed);
        problems = new ProblemPanel(session);
        opener = new CartridgeOpener(session, problems);
        launch.ifPresent(this::bootMeanwhile);
        captures = new Captures(session);
        stage = new Stage(problems);
        noPicture.setBackground(Color.BLACK);
        statusBar = new StatusBar(session, keys);
        shape = new WindowShape(frame, stage, session.preferences);
        labToggle = new LabToggle(session, opener, stage, screen, this::arrange);
        studio = new StudioToggle(this, screen);
        files = new FileOpening(opener, studio);
        friends = Edition.hasNetplay()
                ? Optional.of(new Friends(session, frame, opener, Edition.hasShelf(), shape::lend, this::quit))
                : Optional.empty();
        toolbar = new Toolbar(session, opener, studio, labToggle.button);

        List<Image> icons = launch.filter(game -> !Edition.hasShelf())
                .flatMap(game -> game.rom().manifest().cover().image())
                .map(AppIcon::of)
                .orElseGet(AppIcon::images);
        AppIcon.show(frame, icons);
        frame.setJMenuBar(Menus.of(this));
        frame.add(toolbar, BorderLayout.NORTH);
        frame.add(studio.middle, BorderLayout.CENTER);
        JPanel bottom = new JPanel(new BorderLayout());
        bottom.add(statusBar, BorderLayout.CENTER);
        if (friends.isPresent()) {
            bottom.add(friends.get().line(), BorderLayout.SOUTH);
        }
        frame.add(bottom, BorderLayout.SOUTH);
        frame.setTransferHandler(Edition.hasControls() ? files : null);
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        listen();

        frame.setMinimumSize(least());
        toolbar.setVisible(Edition.hasControls());
        shape.restore();
        present(launch.isPresent());
        session.onChange(this::follow);
        session.beforeClose(shape::remember);
        session.beforeClose(captures::finish);
        first.accept(this);
        frame.setVisible(true);
    }

    /** Lets the cartridge boot while the window is put together. The game goes on when the Swing thread is free. */
    private void bootMeanwhile(Launch launch) {
        CompletableFuture<Void> built = new CompletableFuture<>();
        SwingUtilities.invokeLater(() -> built.complete(null));
        opener.insert(launch);
        session.player.holdUntil(built);
    }

    /** Completes when the user has closed the window. */
    CompletableFuture<Void> closed() {
        return closed;
    }

    private void listen() {
        PadInput pad = new PadInput(keys, session.player::send);
        pad.listenTo(screen);
        if (Edition.hasControls()) {
            new RewindControls(session).listenTo(screen);
            problems.onJustBefore(() -> labToggle.lab().goBeforeFault());
        }
        session.watch(status -> {
            pad.players(Math.max(1, session.playersHere()));
            pad.typing(status.typing() && !status.paused() && status.fault().isEmpty());
        });
        Gamepads.listen(screen, (player, control, down) -> {
            if (down
                    && control == GamepadControl.GUIDE
                    && keys.button(control).isEmpty()
                    && Edition.hasShelf()
                    && studio.open().isEmpty()) {
                opener.eject();
            }
        });
        screen.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent key) {
                // The menu has the plain keys 1 to 4. These are the same digits with Shift, or on the number pad.
                int place = "1234".indexOf(key.getKeyChar());
                boolean shortcut = key.isControlDown() || key.isMetaDown() || key.isAltDown();
                if (place >= 0 && !key.isConsumed() && !shortcut && Edition.hasControls()) {
                    session.set("mode", List.of(Mode.values()).get(place));
                    key.consume();
                }
            }
        });
        Widgets.onEscape(frame, this::escape);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                quit();
            }

            @Override
            public void windowActivated(WindowEvent event) {
                session.player.lookAtSave();
            }

            @Override
            public void windowOpened(WindowEvent event) {
                focus();
            }
        });
    }

    private void follow(Status status) {
        String ending = Edition.hasShelf() ? " - Vblank" : "";
        frame.setTitle(status.cartridge().map(game -> game.title() + ending).orElse("Vblank"));
        if (playing != status.cartridge().isPresent()) {
            present(!playing);
        }
        showStatusBar();
        if (!status.fault().equals(fault)) {
            fault = status.fault();
            showFault();
        }
    }

    /** The studio has its own place for it. */
    private void showFault() {
        fault.filter(any -> studio.showing().isEmpty()).ifPresentOrElse(problems::showFault, problems::faultCleared);
    }

    /** On the full screen it appears only with the lab, or to warn, such as of flashing. */
    private void showStatusBar() {
        statusBar.aboutTears = labToggle.isAboutTears();
        statusBar.arrange(studio.showing().isPresent(), !labToggle.isShowing());
        statusBar.setVisible(!shape.isFullScreen()
                || labToggle.isShowing()
                || StatusBar.standing(session.status()).warning());
    }

    /** Gives the window to the studio, the lab or the plain console, whichever is wanted now. */
    void arrange() {
        boolean hadStudio = studio.showing().isPresent();
        studio.arrange(!labToggle.isShowing() && !shape.isFullScreen());
        if (hadStudio != studio.showing().isPresent()) {
            showFault();
        }
        frame.setMinimumSize(new Dimension());
        shape.widen(
                studio.open().isPresent()
                        ? UIScale.scale(WITH_STUDIO)
                        : labToggle.isShowing()
                                ? UIScale.scale(WITH_LAB)
                                : PresentingSize.isOn() ? least() : new Dimension());
        frame.setMinimumSize(least());
        showStatusBar();
        present(playing);
    }

    private Dimension least() {
        return new Dimension(Edition.hasControls() ? toolbar.getPreferredSize().width + 40 : 360, 420);
    }

    void makeWayForStudio() {
        labToggle.shut();
        if (shape.isFullScreen()) {
            shape.fullScreen(false);
        }
        arrange();
    }

    private void present(boolean game) {
        playing = game;
        if (!game && shelf == null) {
            shelf = new Shelf(Cartridges.builtIn(), keys, id -> opener.open(id, Options.NONE), studio);
        }
        stage.present(game || shelf == null ? screen : studio.open().isPresent() ? noPicture : shelf);
        showToolbar();
        focus();
    }

    /** With large text the lab needs its room, and the menus have all that it has. */
    private void showToolbar() {
        boolean crowded = studio.showing().isPresent() || (PresentingSize.isOn() && labToggle.isShowing());
        toolbar.setVisible(playing && Edition.hasControls() && !shape.isFullScreen() && !crowded);
    }

    private void focus() {
        if (studio.showing().isPresent()) {
            studio.showing().get().focus();
        } else if (playing) {
            screen.requestFocusInWindow();
        } else if (shelf != null) {
            shelf.focus(0);
        }
    }

    /** Backs out of one thing: a message, then the full screen, then whatever has taken the keys. */
    private void escape() {
        if (problems.isVisible()) {
            problems.dismiss();
        } else if (shape.isFullScreen()) {
            toggleFullScreen();
        } else if (studio.showing().isPresent()) {
            studio.showing().get().escape();
            return;
        }
        focus();
    }

    void toggleFullScreen() {
        shape.fullScreen(!shape.isFullScreen());
        arrange();
    }

    void scale(int times) {
        if (shape.isFullScreen()) {
            toggleFullScreen();
        }
        labToggle.shut();
        shape.scale(times);
    }

    void quit() {
        if (!studio.open().map(Workbench::mayQuit).orElse(true)) {
            return;
        }
        opener.stopWatching();
        frame.dispose();
        closed.complete(null);
    }
}
