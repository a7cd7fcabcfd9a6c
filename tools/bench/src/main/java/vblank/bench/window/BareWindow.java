package vblank.bench.window;

import com.formdev.flatlaf.FlatDarkLaf;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;

/** The peer: a FlatLaf frame that shows a 160x120 image at the console's size, 60 times a second, and nothing else. */
public final class BareWindow extends JComponent {
    static final int COLOUR = 0x2060C0;

    private final BufferedImage image = new BufferedImage(160, 120, BufferedImage.TYPE_INT_RGB);
    private final int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    private int paints;

    private BareWindow() {
        int scale = Math.min(6, (Toolkit.getDefaultToolkit().getScreenSize().height - 160) / 120);
        setPreferredSize(new Dimension(160 * scale, 120 * scale));
        setOpaque(true);
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            FlatDarkLaf.setup();
            BareWindow picture = new BareWindow();
            JFrame frame = new JFrame("Bare");
            frame.add(picture);
            frame.pack();
            frame.setLocationRelativeTo(null);
            frame.setVisible(true);
            new Thread(picture::repaintForEver).start();
        });
    }

    private void repaintForEver() {
        long start = System.nanoTime();
        for (long tick = 1; ; tick++) {
            LockSupport.parkNanos(start + tick * 1_000_000_000 / 60 - System.nanoTime());
            repaint();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Arrays.fill(pixels, COLOUR);
        pixels[paints++ % pixels.length] = 0;
        graphics.drawImage(image, 0, 0, getWidth(), getHeight(), null);
        Toolkit.getDefaultToolkit().sync();
    }
}
