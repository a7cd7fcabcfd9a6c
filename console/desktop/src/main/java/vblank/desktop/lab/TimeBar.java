package vblank.desktop.lab;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JToggleButton;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.PresentingSize;
import vblank.desktop.ui.WrappingRow;
import vblank.host.analysis.TimeStep;
import vblank.machine.model.Beam;

/** The controls of time, along the foot of the lab and in its menu. */
final class TimeBar {
    private static final int NOTCHES = 1000;

    final WrappingRow strip = new WrappingRow(8);

    /** The controls of the beam and its tears, which a lesson on another subject hides. */
    final List<JComponent> aboutTears = new ArrayList<>();

    private final Session session;
    private final TimeControl time;
    private final List<Command> steps;
    private final Command hunt;
    private final Command back;
    private final Command previousTear;
    private final JButton pause = new JButton("Pause");
    private final JToggleButton hunting = new JToggleButton("Next tear");
    private final JLabel speedName = readout("1/10,000");
    private final JLabel place = readout("00:00.00 of 00:00");
    private final NotchedSlider speed;
    private final NotchedSlider rewind;

    TimeBar(Session session, TimeControl time) {
        this.session = session;
        this.time = time;
        steps = List.of(
                new Command("Step one dot", KeyEvent.VK_O, () -> time.step(TimeStep.DOT)),
                new Command("Step to the next line", KeyEvent.VK_L, () -> time.step(TimeStep.LINE)),
                new Command("Step until a frame is finished", KeyEvent.VK_F, () -> time.step(TimeStep.FRAME)),
                new Command("Step to the end of a refresh", KeyEvent.VK_R, () -> time.step(TimeStep.REFRESH)));
        hunt = new Command("Run to the next torn refresh", KeyEvent.VK_T, time::toggleHunt);
        back = new Command("Step back one refresh", KeyEvent.VK_BACK_SPACE, time::stepBack);
        previousTear = new Command("Go back to the previous torn refresh", KeyEvent.VK_G, time::previousTear);
        speed = new NotchedSlider(
                "lab-speed",
                "Speed (F3 slower, F4 faster, F5 full speed)",
                TimeControl.SPEEDS.size(),
                125,
                notch -> time.speed(TimeControl.SPEEDS.get(notch)));
        rewind = new NotchedSlider(
                "lab-rewind",
                "Go to any moment of the run. Playing on from there forgets what came after",
                NOTCHES + 1,
                240,
                notch -> time.goTo(Math.round((double) notch * refreshes() / NOTCHES)));

        new Command("Pause or play", KeyEvent.VK_P, session.player::togglePause).on(pause);
        PresentingSize.keep(pause, () -> new JButton("Pause").getPreferredSize());
        strip.group(pause, new JLabel("  Speed"), speed, speedName);
        JButton dot = steps.get(0).on(new JButton("Dot"));
        JButton line = steps.get(1).on(new JButton("Line"));
        aboutTears.addAll(List.of(dot, line));
        strip.group(
                new JLabel("Step one "),
                dot,
                line,
                steps.get(2).on(new JButton("Frame")),
                steps.get(3).on(new JButton("Refresh")));
        aboutTears.add(strip.group(previousTear.on(new JButton("Previous tear")), hunt.on(hunting)));
        strip.group(back.on(new JButton("Back")), rewind, place);
    }

    private long refreshes() {
        return Beam.refresh(session.player.end());
    }

    /** A label that keeps the width of its longest text, so that nothing beside it moves. */
    private static JLabel readout(String longest) {
        JLabel label = new JLabel(longest);
        PresentingSize.keep(label, () -> new JLabel(longest + "  ").getPreferredSize());
        return label;
    }

    JComponent firstControl() {
        return speed;
    }

    void fill(JMenu menu) {
        List.of(
                        new Command("Slower", KeyEvent.VK_F3, () -> time.changeSpeed(-1)),
                        new Command("Faster", KeyEvent.VK_F4, () -> time.changeSpeed(1)),
                        new Command("Play at full speed", KeyEvent.VK_F5, time::playAtFullSpeed))
                .forEach(command -> command.in(menu, new JMenuItem()));
        menu.addSeparator();
        steps.forEach(command -> command.in(menu, new JMenuItem()));
        back.in(menu, new JMenuItem());
        previousTear.in(menu, new JMenuItem());
        hunt.in(menu, new JMenuItem());
    }

    void refresh() {
        pause.setText(session.status().paused() ? "Play" : "Pause");
        speed.follow(NotchedSlider.nearest(TimeControl.SPEEDS, time.speed()));
        speedName.setText(TimeControl.name(time.speed()));
        hunting.setSelected(time.isHunting());
        long now = Beam.refresh(session.player.position());
        rewind.follow((int) Math.round((double) NOTCHES * now / Math.max(1, refreshes())));
        long seconds = refreshes() / Beam.REFRESHES_PER_SECOND;
        place.setText(ScaledGraphics.format(
                "%d:%05.2f of %d:%02d", now / 3600, now % 3600 / 60.0, seconds / 60, seconds % 60));
    }
}
