package vblank.desktop.lab;

import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JToggleButton;
import vblank.desktop.screen.Session;
import vblank.host.analysis.TimeStep;
import vblank.host.driving.History;
import vblank.machine.model.Beam;

/** The controls of time, along the foot of the lab and in its menu. */
final class TimeBar {
    final WrappingRow strip = new WrappingRow(8);

    private final Session session;
    private final TimeControl time;
    private final List<Command> steps;
    private final Command hunt;
    private final JButton pause = new JButton("Pause");
    private final JToggleButton hunting = new JToggleButton("Next tear");
    private final JLabel speedName = readout("1/10,000");
    private final JLabel ago = readout("\u22120.00 s");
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
        speed = new NotchedSlider(
                "lab-speed",
                "Speed (F3 slower, F4 faster, F5 full speed)",
                TimeControl.SPEEDS.size(),
                125,
                notch -> time.speed(TimeControl.SPEEDS.get(notch)));
        rewind = new NotchedSlider(
                "lab-rewind",
                "Look back through the last ten seconds (Backspace and R step through them)",
                History.LENGTH,
                125,
                notch -> time.lookBack(History.LENGTH - 1 - notch));

        new Command("Pause or play", KeyEvent.VK_P, session.player::togglePause).on(pause);
        pause.setPreferredSize(pause.getPreferredSize());
        strip.group(pause, new JLabel("  Speed"), speed, speedName);
        strip.group(
                new JLabel("Step one "),
                steps.get(0).on(new JButton("Dot")),
                steps.get(1).on(new JButton("Line")),
                steps.get(2).on(new JButton("Frame")),
                steps.get(3).on(new JButton("Refresh")));
        strip.group(hunt.on(hunting));
        strip.group(new JLabel("Look back"), rewind, ago);
    }

    /** A label that keeps the width of its longest text, so that nothing beside it moves. */
    private static JLabel readout(String longest) {
        JLabel label = new JLabel(longest);
        Dimension size = label.getPreferredSize();
        label.setPreferredSize(new Dimension(size.width + size.height / 2, size.height));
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
        new Command("Look back one refresh", KeyEvent.VK_BACK_SPACE, time::stepBack).in(menu, new JMenuItem());
        hunt.in(menu, new JMenuItem());
    }

    void refresh() {
        pause.setText(session.status().paused() ? "Play" : "Pause");
        speed.follow(NotchedSlider.nearest(TimeControl.SPEEDS, time.speed()));
        speedName.setText(TimeControl.name(time.speed()));
        hunting.setSelected(time.isHunting());
        int back = time.refreshesBack();
        rewind.follow(History.LENGTH - 1 - back);
        ago.setText(
                back == 0 ? "now" : ScaledGraphics.format("\u2212%.2f s", (double) back / Beam.REFRESHES_PER_SECOND));
    }
}
