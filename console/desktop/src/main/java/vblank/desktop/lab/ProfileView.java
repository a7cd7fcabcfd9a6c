package vblank.desktop.lab;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.FlowLayout;
import java.awt.GridLayout;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.profile.Profile;
import vblank.cartridge.profile.SourceLine;
import vblank.desktop.ui.Widgets;
import vblank.host.driving.Launch;
import vblank.host.driving.Player;
import vblank.host.lab.ProfileFollower;

/** Where the cycles go: the dearest lines or methods, over the source of the one that is selected. */
final class ProfileView extends View {
    private static final int MILLIS_BETWEEN_LOOKS = 1000;
    private static final String NO_SOURCE =
            "// A ROM file holds no source. Open the Java file or the project to see it.";

    private final JCheckBox heaviest = new JCheckBox("Heaviest frame");
    private final JCheckBox byMethod = new JCheckBox("By method");
    private final JLabel summary = new JLabel("Replaying the run...");
    private final CostTable table = new CostTable();
    private final SourceView source = new SourceView();
    private final ProfileFollower follower;
    private final Timer timer;
    private ProfileFollower.@Nullable Result result;
    private String shownText = "";

    /** The line that the user has picked. Until then the selection follows the dearest. */
    private Optional<SourceLine> chosen = Optional.empty();

    private boolean updating;

    ProfileView(Player player, Supplier<Optional<Launch>> launch) {
        follower = new ProfileFollower(player, SwingUtilities::invokeLater, this::show, summary::setText);
        timer = new Timer(MILLIS_BETWEEN_LOOKS, event -> launch.get().ifPresent(follower::follow));
        timer.setInitialDelay(0);
        timer.start();

        JPanel switches = new JPanel(new FlowLayout(FlowLayout.LEFT, 0, 0));
        switches.add(Widgets.wire(heaviest, "Count only the frame that took longest, not the whole run", this::update));
        switches.add(Widgets.wire(byMethod, "Add up the lines of each method", this::update));
        heaviest.setName("lab-heaviest");
        summary.setName("lab-profiled");
        summary.putClientProperty("html.disable", true);
        JPanel top = new JPanel(new GridLayout(2, 1));
        top.add(switches);
        top.add(summary);
        JPanel body = new JPanel(new GridLayout(2, 1, 0, UIScale.scale(4)));
        body.add(new JScrollPane(table));
        body.add(source);
        setLayout(new BorderLayout(0, UIScale.scale(2)));
        add(top, BorderLayout.NORTH);
        add(body);
        heights(340, 900);

        table.getSelectionModel().addListSelectionListener(event -> {
            if (!updating) {
                chosen = table.selected();
                showSource();
            }
        });
    }

    private void show(ProfileFollower.Result latest) {
        result = latest;
        update();
    }

    private Profile profile(ProfileFollower.Result from) {
        return heaviest.isSelected() ? from.heaviestFrame() : from.wholeRun();
    }

    private void update() {
        if (result == null) {
            return;
        }
        Profile profile = profile(result);
        String span = heaviest.isSelected()
                ? String.format(Locale.ROOT, "the frame begun in refresh %,d", profile.refresh())
                : String.format(Locale.ROOT, "%,d refreshes", result.played());
        String progress = result.played() < result.refreshes()
                ? " (replaying: " + 100 * result.played() / result.refreshes() + "%)"
                : "";
        summary.setText(String.format(Locale.ROOT, "%,d busy cycles in %s%s", profile.busyCycles(), span, progress));
        updating = true;
        table.show(profile, byMethod.isSelected(), chosen);
        updating = false;
        showSource();
    }

    private void showSource() {
        SourceLine line = table.selected().orElse(null);
        if (result == null || line == null) {
            return;
        }
        Optional<String> text = result.sources().text(line.path());
        if (!text.orElse(NO_SOURCE).equals(shownText)) {
            shownText = text.orElse(NO_SOURCE);
            source.show(shownText, 1);
            validate();
        }
        if (text.isPresent()) {
            Map<Integer, Color> tints = heat(profile(result), line.path());
            tints.remove(line.line());
            source.shade(tints);
            source.mark(line.line());
        }
    }

    /** Tints each line of a file by its cycles, against the dearest line of all. */
    private static Map<Integer, Color> heat(Profile profile, String path) {
        Map<Integer, Color> tints = new HashMap<>();
        for (Profile.Cost cost : profile.lines()) {
            if (cost.source().path().equals(path)) {
                tints.putIfAbsent(
                        cost.source().line(),
                        CostTable.heat(Math.sqrt(
                                (double) cost.cycles() / profile.lines().get(0).cycles())));
            }
        }
        return tints;
    }

    @Override
    void closed() {
        timer.stop();
        follower.close();
    }
}
