package vblank.studio.code;

import java.awt.Color;
import java.awt.GridLayout;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import vblank.project.code.ColourNames;

/** A click on the colour that is painted after a line offers the other named colours in its place. */
final class ColourMenu extends MouseAdapter {
    private static final Pattern NAMED = Pattern.compile("(" + String.join("|", ColourNames.named()) + ")\\b");

    private final CodeArea area;

    ColourMenu(CodeArea area) {
        this.area = area;
    }

    @Override
    public void mouseClicked(MouseEvent click) {
        int line = area.lineAt(area.viewToModel2D(click.getPoint()));
        int start = area.lineStart(line);
        Rectangle swatch = area.firstSwatch(line);
        Matcher name = NAMED.matcher(area.line(line));
        if (SwingUtilities.isLeftMouseButton(click) && swatch.contains(click.getPoint()) && name.find()) {
            JPopupMenu menu = new JPopupMenu();
            menu.setLayout(new GridLayout(0, 2));
            for (String other : ColourNames.named()) {
                JMenuItem item = menu.add(other);
                item.setName(other);
                item.setIcon(icon(area.colourOf(other).orElseThrow(), swatch.width));
                item.addActionListener(
                        event -> area.batch(() -> area.replaceRange(other, start + name.start(), start + name.end())));
            }
            menu.show(area, swatch.x, swatch.y + swatch.height);
        }
    }

    private static Icon icon(Color colour, int size) {
        BufferedImage dot = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        dot.setRGB(0, 0, colour.getRGB());
        return new ImageIcon(dot.getScaledInstance(size, size, Image.SCALE_REPLICATE));
    }
}
