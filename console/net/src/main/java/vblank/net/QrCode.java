package vblank.net;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import java.awt.image.BufferedImage;
import vblank.net.sockets.Link;

/** A link for a phone's camera. */
public final class QrCode {
    private QrCode() {}

    /** Black on white, with its margin, and so many pixels to a square. */
    public static BufferedImage of(Link link, int scale) {
        try {
            BitMatrix squares = new QRCodeWriter().encode(link.toString(), BarcodeFormat.QR_CODE, 0, 0);
            int side = squares.getWidth() * scale;
            BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
            for (int at = 0; at < side * side; at++) {
                image.setRGB(at % side, at / side, squares.get(at % side / scale, at / side / scale) ? 0 : 0xFFFFFF);
            }
            return image;
        } catch (WriterException e) {
            throw new IllegalArgumentException("the link is too long for a QR code", e);
        }
    }

    /** For a terminal: two rows of squares to a line, in black on white whatever its own colours are. */
    public static String asText(Link link) {
        BufferedImage image = of(link, 1);
        StringBuilder text = new StringBuilder();
        for (int y = 0; y + 1 < image.getHeight(); y += 2) {
            text.append("\u001b[30;107m");
            for (int x = 0; x < image.getWidth(); x++) {
                int white = (image.getRGB(x, y) & 1) + 2 * (image.getRGB(x, y + 1) & 1);
                text.append("\u2588\u2584\u2580 ".charAt(white));
            }
            text.append("\u001b[0m\n");
        }
        return text.toString();
    }
}
