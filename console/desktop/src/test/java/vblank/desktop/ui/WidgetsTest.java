package vblank.desktop.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import org.junit.jupiter.api.Test;

class WidgetsTest {
    @Test
    void aMenuKeyActsWithoutPuttingSwingToSleepAlsoAfterAChangeOfLook() {
        List<String> happened = new ArrayList<>();
        JMenuItem item = new JMenuItem() {
            @Override
            public void doClick(int millis) {
                happened.add("held for " + millis);
                super.doClick(millis);
            }
        };
        KeyStroke key = Widgets.key(KeyEvent.VK_L);
        Widgets.item(new JMenu(), item, key, () -> happened.add("stepped"));
        item.updateUI();

        Object name = item.getInputMap(JMenuItem.WHEN_IN_FOCUSED_WINDOW).get(key);
        item.getActionMap().get(name).actionPerformed(new ActionEvent(item, 0, ""));

        assertEquals(List.of("held for 0", "stepped"), happened);
    }
}
