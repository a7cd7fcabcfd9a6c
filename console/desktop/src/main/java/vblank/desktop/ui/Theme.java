package vblank.desktop.ui;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.Color;
import vblank.machine.model.Words;

/** The two looks of the window. */
public enum Theme {
    DARK,
    LIGHT;

    /** The style of a page's main button. */
    public static final String ACCENT_BUTTON = "background: $Component.accentColor; foreground: #fff; font: bold;"
            + " focusedBackground: $Component.accentColor; hoverBackground: lighten($Component.accentColor,6%)";

    public static Theme of(Preferences preferences) {
        return preferences.get("theme").map(Words::clean).orElse("").equals("light") ? LIGHT : DARK;
    }

    /** The colour of a warning, readable on a panel of the present look. */
    public static Color warning() {
        return new Color(FlatLaf.isLafDark() ? 0xFFB454 : 0xA33B00);
    }

    /** The colour of text that matters less. */
    public static Color quiet() {
        return new Color(FlatLaf.isLafDark() ? 0xA4A9B0 : 0x585D66);
    }

    public void install() {
        FlatLaf.setup(this == DARK ? new FlatDarkLaf() : new FlatLightLaf());
    }

    public void choose(Preferences preferences) {
        preferences.put("theme", Words.of(this));
        install();
        FlatLaf.updateUI();
    }
}
