package vblank.desktop.app;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Locale;
import javax.swing.FocusManager;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JOptionPane;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.Widgets;
import vblank.machine.model.Loop;
import vblank.machine.model.Mode;
import vblank.machine.model.Settings;

/** The menus of the machine's settings, which the menu bar and the toolbar both have. */
final class SettingMenus {
    private static final List<String> CLOCKS =
            List.of("0.5MHz", "1MHz", "1.3MHz", "2MHz", "4MHz", "9MHz", "18MHz", "36MHz", "72MHz", "200MHz");
    private static final List<String> TICK_RATES = List.of("15", "30", "59", "60", "61", "120");

    private final Session session;

    SettingMenus(Session session) {
        this.session = session;
    }

    static String title(Object word) {
        String text = word.toString();
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    static String clock(Settings settings) {
        return settings.get("cpu").replace("MHz", " MHz");
    }

    static String describe(Mode mode) {
        return switch (mode) {
            case SINGLE -> "Single buffer: draw on the page that is showing (can flash)";
            case COPY -> "Copy: draw on a hidden page, then copy it";
            case FLIP -> "Flip: two pages trade places";
            case TRIPLE -> "Triple: a third page, so the CPU never waits";
        };
    }

    private static String describe(Loop loop) {
        return switch (loop) {
            case UNCAPPED -> "Uncapped: as fast as the CPU goes";
            case NAP -> "Nap: sleep away the rest of each step";
            case VARIABLE -> "Variable: each step is the time that passed";
            case FIXED -> "Fixed: equal steps, as many as are due";
            case ADAPTIVE -> "Adaptive: equal steps, or one long one when far behind";
        };
    }

    void addBuffering(JMenu menu) {
        int key = KeyEvent.VK_1;
        for (Mode mode : Mode.values()) {
            choice(menu, describe(mode), "mode", mode.toString(), Widgets.key(key++));
        }
        JCheckBoxMenuItem vsync = Widgets.item(
                menu,
                new JCheckBoxMenuItem("Vsync: wait for the vertical blank"),
                Widgets.key(KeyEvent.VK_V),
                this::toggleVsync);
        session.watch(status -> vsync.setSelected(status.settings().vsync()));
    }

    void toggleVsync() {
        session.set("vsync", !session.status().settings().vsync());
    }

    JMenu loops() {
        JMenu menu = Widgets.menu("Loop");
        for (Loop loop : Loop.values()) {
            choice(menu, describe(loop), "loop", loop.toString(), null);
        }
        menu.addSeparator();
        JMenu rates = Widgets.menu("Tick rate");
        TICK_RATES.forEach(rate -> choice(rates, rate + " updates a second", "tick-rate", rate, null));
        Widgets.item(rates, "Other\u2026", null, () -> ask("tick-rate", "Updates a second, from 1 to 1000:"));
        menu.add(rates);
        return menu;
    }

    JMenu clocks() {
        JMenu menu = Widgets.menu("CPU clock");
        CLOCKS.forEach(clock -> choice(menu, clock.replace("MHz", " MHz"), "cpu", clock, null));
        Widgets.item(menu, "Other\u2026", null, () -> ask("cpu", "The clock, from 0.1MHz to 500MHz:"));
        return menu;
    }

    private void choice(JMenu menu, String text, String key, String value, @Nullable KeyStroke stroke) {
        JRadioButtonMenuItem item = new JRadioButtonMenuItem(text);
        Widgets.item(menu, item, stroke, () -> {
            // Choosing the present value again changes no status, so nothing else would put the mark back.
            item.setSelected(session.status().settings().keysInForce().contains(key));
            session.set(key, value);
        });
        session.watch(status -> item.setSelected(status.settings().get(key).equals(value)));
    }

    private void ask(String key, String question) {
        String prompt = question;
        String answer = session.status().settings().get(key);
        while ((answer = JOptionPane.showInputDialog(
                        FocusManager.getCurrentManager().getActiveWindow(), prompt, answer))
                != null) {
            try {
                session.set(key, answer);
                return;
            } catch (IllegalArgumentException e) {
                prompt = title(String.valueOf(e.getMessage())) + ".\n" + question;
            }
        }
    }
}
