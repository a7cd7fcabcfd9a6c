package vblank.desktop.lab;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JToggleButton;
import vblank.desktop.ui.Widgets;
import vblank.host.driving.Player;
import vblank.host.driving.Status;
import vblank.machine.model.Words;

/** Which of the lab's panels are chosen, their switches, and their views while the lab is on show. */
final class LabPanels {
    private final Player player;
    private final LabLayout bench;
    private final Function<Panel, View> build;
    private final Consumer<String> remember;
    private final Set<Panel> chosen = EnumSet.noneOf(Panel.class);
    private final Map<Panel, View> views = new EnumMap<>(Panel.class);
    private final List<Runnable> ticks = new ArrayList<>();
    private boolean showing;

    /** @param remember gets the names of the chosen panels whenever the user changes them */
    LabPanels(Player player, LabLayout bench, Function<Panel, View> build, Consumer<String> remember) {
        this.player = player;
        this.bench = bench;
        this.build = build;
        this.remember = remember;
    }

    void choose(Collection<String> names) {
        chosen.clear();
        Arrays.stream(Panel.values())
                .filter(panel -> names.contains(Words.of(panel)))
                .forEach(chosen::add);
    }

    /** Gives each panel a switch above the stack, and an item in a menu. */
    void addSwitches(JMenu menu) {
        int digit = 0;
        for (Panel panel : Panel.values()) {
            JToggleButton button = Widgets.wire(new JToggleButton(panel.title()), panel.purpose(), () -> toggle(panel));
            button.setName("lab-" + Words.of(panel));
            button.putClientProperty(
                    "FlatLaf.style",
                    "margin: 2,4,2,4; minimumWidth: 0; selectedForeground: #fff;"
                            + " selectedBackground: $Component.accentColor");
            bench.switches.addSwitch(button);
            JCheckBoxMenuItem item = new JCheckBoxMenuItem(panel.title());
            Widgets.item(menu, item, Widgets.command(KeyEvent.VK_0 + ++digit % 10), () -> toggle(panel));
            ticks.add(() -> List.of(button, item).forEach(each -> each.setSelected(chosen.contains(panel))));
        }
    }

    private void toggle(Panel panel) {
        if (chosen.remove(panel)) {
            changed();
        } else {
            reveal(panel);
        }
    }

    /** Opens a panel if it is shut, and scrolls to it. */
    void reveal(Panel panel) {
        if (chosen.add(panel)) {
            changed();
        }
        View opened = views.get(panel);
        if (opened != null) {
            bench.validate();
            bench.stack.scrollRectToVisible(opened.getParent().getBounds());
        }
    }

    private void changed() {
        remember.accept(chosen.stream().map(Words::of).collect(Collectors.joining(" ")));
        show(showing);
    }

    /** Makes the views of the chosen panels, or closes them all. */
    void show(boolean on) {
        showing = on;
        for (Panel panel : Panel.values()) {
            View view = views.get(panel);
            boolean wanted = showing && chosen.contains(panel);
            if (wanted && view == null) {
                view = build.apply(panel);
                views.put(panel, view);
                player.add(view);
            } else if (!wanted && view != null) {
                views.remove(panel);
                player.remove(view);
                view.closed();
            }
        }
        bench.stack.present(views);
        ticks.forEach(Runnable::run);
    }

    void follow(Status status) {
        views.values().forEach(view -> view.follow(status));
    }
}
