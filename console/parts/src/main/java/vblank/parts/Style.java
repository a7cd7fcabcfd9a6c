package vblank.parts;

import vblank.api.Console;
import vblank.api.LivePalette;
import vblank.api.Palette;
import vblank.api.Screen;

/**
 * The colours of menus and dialogue, and the panels, meters and outlined text that are drawn in them.
 *
 * <pre>{@code
 * Style style = Style.of(console);                    // once, in boot
 *
 * style.panel(screen, 20, 40, 120, 30);
 * style.outlinedText(screen, "Level 2", 80, 50, style.accent());
 * }</pre>
 *
 * @param paper the inside of a panel
 * @param edge its frame
 * @param bar the band behind the selected row of a menu
 * @param ink text
 * @param faint text that matters less
 * @param accent headings and pointers
 * @param shadow outlines
 */
public record Style(int paper, int edge, int bar, int ink, int faint, int accent, int shadow) {
    /** White on navy, or as near to that as the game's palette has. */
    public static Style of(Console console) {
        LivePalette palette = console.palette();
        return new Style(
                palette.named(Palette.NAVY),
                palette.named(Palette.SLATE),
                palette.named(Palette.BLUE),
                palette.named(Palette.WHITE),
                palette.named(Palette.GREY),
                palette.named(Palette.YELLOW),
                palette.named(Palette.BLACK));
    }

    /** The same style with other colours for its panels. */
    public Style withPanel(int paper, int edge, int bar) {
        return new Style(paper, edge, bar, ink, faint, accent, shadow);
    }

    /** Draws a framed box with round corners. */
    public void panel(Screen screen, int x, int y, int width, int height) {
        screen.rect(x + 1, y, width - 2, height, shadow);
        screen.rect(x, y + 1, width, height - 2, shadow);
        screen.rect(x + 1, y + 1, width - 2, height - 2, edge);
        screen.fillRect(x + 2, y + 2, width - 4, height - 4, paper);
    }

    /** Writes centred text on a panel that just fits it. */
    public void notice(Screen screen, String text, int x, int y, int colour) {
        int width = screen.textWidth(text) + 10;
        panel(
                screen,
                x - width / 2,
                y - 3,
                width,
                Screen.LINE_HEIGHT * (int) text.lines().count() + 6);
        screen.centredText(text, x, y, colour);
    }

    /** Writes centred text with a dark edge, so that it can be read over anything. */
    public void outlinedText(Screen screen, String text, int x, int y, int colour) {
        outlinedText(screen, text, x, y, colour, 1);
    }

    /** The same, enlarged by a whole number. */
    public void outlinedText(Screen screen, String text, int x, int y, int colour, int scale) {
        screen.centredText(text, x - 1, y, shadow, scale);
        screen.centredText(text, x + 1, y, shadow, scale);
        screen.centredText(text, x, y - 1, shadow, scale);
        screen.centredText(text, x, y + 1, shadow, scale);
        screen.centredText(text, x, y, colour, scale);
    }

    /** Writes a row of a table: a label on the left, and its value on the right. */
    public void row(Screen screen, String label, String value, int x, int y, int width, int colour) {
        screen.text(label, x, y, colour);
        screen.text(value, x + width - screen.textWidth(value), y, colour);
    }

    /** Draws a bar, such as for health, that is filled by a share from 0 to 1. Anything above 0 shows. */
    public void meter(Screen screen, int x, int y, int width, int height, double share, int colour) {
        screen.fillRect(x, y, width, height, shadow);
        screen.fillRect(x + 1, y + 1, width - 2, height - 2, paper);
        screen.fillRect(x + 1, y + 1, (int) Math.ceil((width - 2) * Math.min(1, share)), height - 2, colour);
    }
}
