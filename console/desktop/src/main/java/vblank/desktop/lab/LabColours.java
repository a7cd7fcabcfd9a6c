package vblank.desktop.lab;

import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;

/**
 * The lab's colours, for the light look and the dark. The hues are those of Okabe and Ito, which colour-blind eyes can
 * tell apart, and whatever has a colour has a word or a place of its own as well.
 */
enum LabColours {
    TEXT(0x1C1E21, 0xE4E6E9),
    QUIET(0x585D66, 0xA4A9B0),
    PAPER(0xFFFFFF, 0x2B2D30),
    RULE(0xCED2D8, 0x55595E),
    SHADE(0xE6E9EE, 0x3E4247),
    INPUT(0x6A4FB3, 0xB9A5F5),
    UPDATE(0x00805E, 0x35C49B),
    DRAW(0x0072B2, 0x56B4E9),
    COPY(0xB0508A, 0xE69AC6),
    WAIT(0xB4BAC3, 0x6C727A),
    BEAM(0xE9B83C, 0xF0D95A),
    TORN(0xC24A00, 0xFF8F4D),
    CLEAN(0x0072B2, 0x56B4E9);

    private final int light;
    private final int dark;

    LabColours(int light, int dark) {
        this.light = light;
        this.dark = dark;
    }

    Color colour() {
        return new Color(FlatLaf.isLafDark() ? dark : light);
    }
}
