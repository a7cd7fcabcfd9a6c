package vblank.desktop.lab;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.PresentingSize;
import vblank.host.driving.Status;
import vblank.machine.model.Beam;
import vblank.machine.model.Settings;

/** The sliders for the clock and the load. They change settings, so a recording has them too. */
final class CpuView extends View {
    /** Close together around 1 MHz, where the copy and the beam are well matched. */
    private static final List<Integer> KILOHERTZ = List.of(
            100, 200, 300, 500, 700, 800, 900, 1000, 1100, 1200, 1300, 1500, 2000, 3000, 4000, 6000, 9000, 12_000,
            18_000, 24_000, 36_000, 50_000, 72_000, 100_000, 200_000, 500_000);

    /** Close together around the 300,000 cycles of a refresh at the usual clock. */
    private static final List<Integer> KILOCYCLES =
            List.of(0, 2, 5, 10, 20, 50, 100, 150, 200, 225, 250, 275, 300, 350, 400, 500, 600, 750, 1000, 2000, 5000);

    private final NotchedSlider clock;
    private final NotchedSlider load;
    private final JLabel clockName = new JLabel(" ");
    private final JLabel loadName = new JLabel(" ");
    private @Nullable Settings shown;

    CpuView(Session session) {
        clock = new NotchedSlider(
                "lab-clock",
                "The CPU's clock",
                KILOHERTZ.size(),
                1,
                at -> session.set("cpu", KILOHERTZ.get(at) + "kHz"));
        load = new NotchedSlider(
                "lab-load",
                "Extra cycles of work in every frame",
                KILOCYCLES.size(),
                1,
                at -> session.set("load", 1000 * KILOCYCLES.get(at)));
        setLayout(new GridLayout(2, 1));
        add(row("Clock", clock, clockName));
        add(row("Extra load", load, loadName));
        follow(session.status());
    }

    private static JPanel row(String name, NotchedSlider slider, JLabel value) {
        JLabel label = new JLabel(name);
        label.setLabelFor(slider);
        PresentingSize.keep(label, () -> new JLabel("Extra load ").getPreferredSize());
        PresentingSize.keep(value, () -> new JLabel("500 MHz: 8,333,333 cycles a refresh ").getPreferredSize());
        JPanel row = new JPanel(new BorderLayout(UIScale.scale(4), 0));
        row.add(label, BorderLayout.WEST);
        row.add(slider, BorderLayout.CENTER);
        row.add(value, BorderLayout.EAST);
        return row;
    }

    @Override
    void follow(Status status) {
        Settings settings = status.settings();
        if (settings.equals(shown)) {
            return;
        }
        shown = settings;
        clock.follow(NotchedSlider.nearest(KILOHERTZ, settings.hertz() / 1000.0));
        load.follow(NotchedSlider.nearest(KILOCYCLES, settings.load() / 1000.0));
        clockName.setText(ScaledGraphics.format(
                "%s: %,d cycles a refresh",
                settings.get("cpu").replace("MHz", " MHz"), settings.hertz() / Beam.REFRESHES_PER_SECOND));
        loadName.setText(
                settings.load() == 0
                        ? "none"
                        : ScaledGraphics.format(
                                "%,d cycles: %,.1f ms a frame",
                                settings.load(), 1000.0 * settings.load() / settings.hertz()));
    }
}
