package vblank.studio.window;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.util.Optional;
import javax.swing.Icon;
import vblank.api.Screen;

/** A game's cover at a width, with sharp pixels. With no picture it is a dark space. */
record CoverIcon(Optional<BufferedImage> image, int width) implements Icon {
    @Override
    public void paintIcon(Component owner, Graphics graphics, int x, int y) {
        graphics.setColor(new Color(0x101114));
        graphics.fillRect(x, y, getIconWidth(), getIconHeight());
        image.ifPresent(cover -> graphics.drawImage(cover, x, y, getIconWidth(), getIconHeight(), null));
    }

    @Override
    public int getIconWidth() {
        return width;
    }

    @Override
    public int getIconHeight() {
        return width * Screen.HEIGHT / Screen.WIDTH;
    }
}
