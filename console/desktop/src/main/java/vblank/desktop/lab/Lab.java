package vblank.desktop.lab;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.GraphicsEnvironment;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.AbstractButton;
import javax.swing.JCheckBox;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import vblank.desktop.screen.ScreenView;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.SwingUpdate;
import vblank.desktop.ui.Widgets;
import vblank.host.analysis.Scan;
import vblank.host.driving.Launch;
import vblank.host.lab.PictureAnalyser;
import vblank.host.lab.PictureAnalyser.Saying;
import vblank.host.lab.ShownPicture;
import vblank.host.lab.Viewpoint;
import vblank.machine.model.Words;

/**
 * The lab of one window. It can be asked for at any time, and is on show whenever a cartridge is in as well. It belongs
 * to the Swing thread.
 */
public final class Lab {
    private static final String PANELS = "lab.panels";
    private static final String BEAM = "lab.beam";
    private static final String TEARS = "lab.tears";
    private static final Saying HUNTING = new Saying(
            "Waiting",
            Scan.Verdict.OPEN,
            "No refresh has torn yet. Press 1 for a single buffer, V for vsync, or T to give up.");

    /**
     * The parts of the window that the lab works with.
     *
     * @param middle holds the stage, or the lab with the stage in it
     * @param menu gets the lab's items while it is on show
     * @param launch gives the cartridge that is in
     * @param changed hears that the lab has been opened or shut, shown or hidden
     */
    public record Host(
            Session session,
            JPanel middle,
            JComponent stage,
            ScreenView screen,
            JMenu menu,
            Supplier<Optional<Launch>> launch,
            Runnable changed) {}

    private final Host host;
    private final Session session;
    private final Viewpoint viewpoint = new Viewpoint();
    private final Caption caption = new Caption();
    private final LabPanels panels;
    private final List<Runnable> ticks = new ArrayList<>();
    private final List<Component> items;
    private final PictureAnalyser analyser;
    private final TimeControl time;
    private final TimeBar timeBar;
    private final LabLayout bench;
    private final WhyViews why;
    private boolean open;
    private boolean showing;
    private boolean inLesson;
    private boolean openBeforeLesson;

    public Lab(Host host) {
        this.host = host;
        session = host.session();
        SwingUpdate refresh = new SwingUpdate(this::refresh);
        analyser = new PictureAnalyser(viewpoint, session.history, refresh);
        time = new TimeControl(session, viewpoint, refresh);
        timeBar = new TimeBar(session, time);
        bench = new LabLayout(session.preferences, caption, timeBar.strip);
        panels = new LabPanels(session.player, bench, this::build, names -> remember(PANELS, names));
        why = new WhyViews(host, viewpoint, () -> showing && !inLesson, panels::reveal);
        timeBar.aboutTears.add(caption);
        restore();
        items = buildControls();
        session.watch(status -> {
            time.follow(status);
            arrange();
            refresh.run();
        });
    }

    /** Opens the lab as it was last left. */
    public void open() {
        open = true;
        arrange();
    }

    /** Goes back to the plain console, at full speed. */
    public void shut() {
        open = false;
        arrange();
    }

    /** Opens the lab just before the fault that the cartridge has stopped at. */
    public void goBeforeFault() {
        open();
        why.questions.goBeforeFault();
    }

    public boolean isOpen() {
        return open;
    }

    public boolean isShowing() {
        return showing;
    }

    /** Whether the picture shows the beam, which it can at 1/30 speed or slower. */
    private void beamView(boolean on) {
        viewpoint.beamView = on;
        viewChanged(BEAM, on);
    }

    /** Whether the picture is tinted by the frames that it came from. */
    private void tearOverlay(boolean on) {
        viewpoint.tearOverlay = on;
        viewChanged(TEARS, on);
    }

    /**
     * Opens the lab with a lesson above these panels. Until the lesson ends, no change to the layout is stored.
     *
     * @param aboutTears whether the picture gets the beam, the tints and the sentence under it
     */
    public void showLesson(JComponent text, Set<String> names, boolean aboutTears) {
        if (!inLesson) {
            openBeforeLesson = open;
        }
        inLesson = true;
        bench.lesson(text);
        timeBar.aboutTears.forEach(part -> part.setVisible(aboutTears));
        panels.choose(names);
        beamView(aboutTears);
        tearOverlay(aboutTears);
        openPanels();
        open();
    }

    /** Goes back to the user's own layout. */
    public void endLesson() {
        inLesson = false;
        bench.lesson(null);
        timeBar.aboutTears.forEach(part -> part.setVisible(true));
        restore();
        open = openBeforeLesson;
        arrange();
        openPanels();
        session.player.sample();
    }

    /** False only during a lesson on another subject. */
    public boolean isAboutTears() {
        return caption.isVisible();
    }

    public boolean isInLesson() {
        return inLesson;
    }

    private void restore() {
        viewpoint.beamView = session.preferences.flag(BEAM, true);
        viewpoint.tearOverlay = session.preferences.flag(TEARS, true);
        boolean tall =
                GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds().height > UIScale.scale(900);
        String stored = session.preferences.get(PANELS).orElse("pages timeline cpu" + (tall ? " frame-times" : ""));
        panels.choose(Arrays.asList(Words.clean(stored).split("[ ,]+", -1)));
    }

    private void remember(String preference, Object value) {
        if (!inLesson) {
            session.preferences.put(preference, value);
        }
    }

    /** Makes the switches above the panels, and gives the items of the menu. */
    private List<Component> buildControls() {
        JMenu menu = new JMenu();
        new Command("Move the keys to the lab, or back", KeyEvent.VK_F6, this::moveFocus).in(menu, new JMenuItem());
        menu.addSeparator();
        timeBar.fill(menu);
        menu.addSeparator();
        Command beam =
                new Command("Show the beam when slowed down", KeyEvent.VK_B, () -> beamView(!viewpoint.beamView));
        Command tears = new Command("Highlight tears", KeyEvent.VK_H, () -> tearOverlay(!viewpoint.tearOverlay));
        JCheckBox beamBox = Widgets.wire(new JCheckBox("Beam"), beam.name() + " (B)", beam.action());
        JCheckBox tearBox = Widgets.wire(new JCheckBox("Tears"), "Tint each part by its frame (H)", tears.action());
        timeBar.aboutTears.add(timeBar.strip.group(beamBox, tearBox));
        tick(() -> viewpoint.beamView, beamBox, beam.in(menu, new JCheckBoxMenuItem()));
        tick(() -> viewpoint.tearOverlay, tearBox, tears.in(menu, new JCheckBoxMenuItem()));
        menu.addSeparator();
        panels.addSwitches(menu);
        return List.of(menu.getMenuComponents());
    }

    private void tick(BooleanSupplier on, AbstractButton button, AbstractButton item) {
        ticks.add(() -> {
            button.setSelected(on.getAsBoolean());
            item.setSelected(on.getAsBoolean());
        });
    }

    private void moveFocus() {
        boolean inGame = host.screen()
                .equals(KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner());
        (inGame ? timeBar.firstControl() : host.screen()).requestFocusInWindow();
    }

    private void viewChanged(String preference, boolean on) {
        remember(preference, on);
        ticks.forEach(Runnable::run);
        session.player.sample();
    }

    private void arrange() {
        boolean wanted = open && session.status().cartridge().isPresent();
        if (wanted != showing) {
            showing = wanted;
            host.middle().removeAll();
            if (showing) {
                show();
            } else {
                hide();
            }
            openPanels();
            host.middle().revalidate();
            host.middle().repaint();
        }
        host.changed().run();
    }

    private void show() {
        bench.hold(host.stage());
        host.middle().add(bench, BorderLayout.CENTER);
        items.forEach(host.menu()::add);
        // The look may have changed while these were in no window.
        SwingUtilities.updateComponentTreeUI(bench);
        SwingUtilities.updateComponentTreeUI(host.menu());
        host.screen().painter(new Overlay(host.screen(), viewpoint, analyser::sight));
        session.player.add(analyser);
        why.questions.start();
    }

    private void hide() {
        host.middle().add(host.stage(), BorderLayout.CENTER);
        items.forEach(host.menu()::remove);
        host.screen().painter(null);
        time.stopHunting();
        time.speed(1);
        session.player.remove(analyser);
        why.questions.stop();
    }

    private void openPanels() {
        panels.show(showing);
        ticks.forEach(Runnable::run);
    }

    private View build(Panel panel) {
        return switch (panel) {
            case PAGES -> new PagesView(viewpoint);
            case TIMELINE -> new TimelineView(viewpoint, analyser);
            case FRAME_TIMES -> new FrameTimesView(viewpoint, analyser);
            case CPU -> new CpuView(session);
            case MEMORY -> new MemoryView(viewpoint, host.screen());
            case OUTPUT -> new OutputView(viewpoint, session.printout);
            case QUEUES -> new QueuesView(viewpoint);
            case PROFILE -> new ProfileView(session.player, host.launch());
            case FIELDS -> why.fields();
            case WHY -> why.why();
        };
    }

    private void refresh() {
        if (showing) {
            ShownPicture sight = analyser.sight();
            caption.say(
                    time.isHunting() ? HUNTING : analyser.saying(),
                    Caption.whereabouts(sight, viewpoint, analyser.tally()));
            timeBar.refresh();
            panels.follow(session.status());
            if (sight.colours().length > 0 || viewpoint.isSlow()) {
                host.screen().repaint(host.screen().placement().bounds());
            }
            // After the painting: X11 holds it back while the mouse is still.
            SwingUtilities.invokeLater(Toolkit.getDefaultToolkit()::sync);
        }
    }
}
