package vblank.host.capture;

import static vblank.api.Screen.HEIGHT;
import static vblank.api.Screen.WIDTH;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Hands ImageIO only the part of each picture that differs from what a viewer already shows. */
final class GifEncoder {
    private static final int LONGEST = 0xFFFF;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream out;
    private final int scale;

    /** What a viewer shows after the pictures so far, which is not what was asked for where colours ran out. */
    private final int[] shown = new int[Pictures.PIXELS];

    private boolean started;

    GifEncoder(OutputStream stream, int scale) {
        this.scale = scale;
        out = new MemoryCacheImageOutputStream(stream);
        writer.setOutput(out);
        Arrays.fill(shown, ColourTable.CLEAR);
    }

    void write(int[] picture, long hundredths) throws IOException {
        long left = hundredths;
        while (left > 0) {
            int delay = left > LONGEST ? LONGEST / 2 : (int) left;
            writeChange(picture, delay);
            left -= delay;
        }
    }

    void end() throws IOException {
        writer.endWriteSequence();
        out.flush();
    }

    void dispose() {
        writer.dispose();
    }

    private void writeChange(int[] picture, int delay) throws IOException {
        Rectangle area = changedArea(picture);
        int[] whole = new int[area.width * area.height];
        int[] changes = new int[whole.length];
        int changed = 0;
        for (int i = 0; i < whole.length; i++) {
            int at = offset(area, i);
            whole[i] = picture[at] & 0xFFFFFF;
            changes[i] = whole[i] == shown[at] ? ColourTable.CLEAR : whole[i];
            changed += whole[i] == shown[at] ? 0 : 1;
        }
        // Holes pack well when little has changed. When much has, they only break up runs of colour.
        var table = new ColourTable(2 * changed < whole.length ? changes : whole);
        if (!table.exact() && 2 * changed < whole.length) {
            table = new ColourTable(whole);
        }
        for (int i = 0; i < whole.length; i++) {
            if (table.index(i) != table.clearIndex()) {
                shown[offset(area, i)] = table.colour(table.index(i));
            }
        }
        BufferedImage image = image(table, area);
        ImageWriteParam plain = writer.getDefaultWriteParam();
        plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        if (!started) {
            writer.prepareWriteSequence(null);
        }
        writer.writeToSequence(new IIOImage(image, null, metadata(image, plain, area, table, delay)), plain);
        out.flush();
        started = true;
    }

    private static int offset(Rectangle area, int i) {
        return (area.y + i / area.width) * WIDTH + area.x + i % area.width;
    }

    private Rectangle changedArea(int[] picture) {
        int left = WIDTH;
        int right = -1;
        int top = HEIGHT;
        int bottom = -1;
        for (int i = 0; i < shown.length; i++) {
            if ((picture[i] & 0xFFFFFF) != shown[i]) {
                left = Math.min(left, i % WIDTH);
                right = Math.max(right, i % WIDTH);
                top = Math.min(top, i / WIDTH);
                bottom = i / WIDTH;
            }
        }
        return bottom < 0 ? new Rectangle(1, 1) : new Rectangle(left, top, right - left + 1, bottom - top + 1);
    }

    private BufferedImage image(ColourTable table, Rectangle area) {
        // The fewer bits a pixel has, the shorter are the codes that ImageIO starts with.
        int bits = table.size() <= 4 ? 2 : table.size() <= 16 ? 4 : 8;
        int[] colours = new int[Math.max(4, table.size())];
        Arrays.setAll(colours, i -> i < table.size() ? table.colour(i) : 0);
        var model = new IndexColorModel(bits, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
        WritableRaster raster = model.createCompatibleWritableRaster(area.width * scale, area.height * scale);
        byte[] row = new byte[raster.getWidth()];
        for (int y = 0; y < area.height; y++) {
            for (int x = 0; x < row.length; x++) {
                row[x] = (byte) table.index(y * area.width + x / scale);
            }
            for (int copy = 0; copy < scale; copy++) {
                raster.setDataElements(0, y * scale + copy, row.length, 1, row);
            }
        }
        return new BufferedImage(model, raster, false, null);
    }

    private IIOMetadata metadata(
            BufferedImage image, ImageWriteParam param, Rectangle area, ColourTable table, int delay)
            throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), param);
        var root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        IIOMetadataNode place = child(root, "ImageDescriptor");
        place.setAttribute("imageLeftPosition", String.valueOf(area.x * scale));
        place.setAttribute("imageTopPosition", String.valueOf(area.y * scale));
        place.setAttribute("imageWidth", String.valueOf(image.getWidth()));
        place.setAttribute("imageHeight", String.valueOf(image.getHeight()));
        place.setAttribute("interlaceFlag", "FALSE");
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", table.clearIndex() < 0 ? "FALSE" : "TRUE");
        control.setAttribute("transparentColorIndex", String.valueOf(Math.max(0, table.clearIndex())));
        control.setAttribute("delayTime", String.valueOf(delay));
        if (!started) {
            IIOMetadataNode loopForEver = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            loopForEver.setAttribute("applicationID", "NETSCAPE");
            loopForEver.setAttribute("authenticationCode", "2.0");
            loopForEver.setUserObject(new byte[] {1, 0, 0});
        }
        metadata.mergeTree(metadata.getNativeMetadataFormatName(), root);
        return metadata;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        var child = new IIOMetadataNode(name);
        parent.appendChild(child);
        return child;
    }
}
