package vblank.cartridge.assets.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.w3c.dom.Element;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Bytes;

/** Reads a BMP, a JPEG or the first frame of a GIF, with ImageIO. */
final class ImageIoPicture {
    private ImageIoPicture() {}

    static ArgbImage jpeg(byte[] file, String name) throws AssetException {
        // ImageIO applies a colour profile that it can find, and each JDK does so a little differently.
        String bytes = new String(file, ISO_8859_1).replace("ICC_PROFILE", "NOT_PROFILE");
        return read(bytes.getBytes(ISO_8859_1), "jpeg", name);
    }

    static ArgbImage read(byte[] file, String format, String name) throws AssetException {
        ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            ByteBuffer header = Bytes.littleEndian(file);
            if (format.equals("bmp")) {
                checkBmp(header, name);
            }
            reader.setInput(in);
            var picture = new ArgbImage(reader.getWidth(0), reader.getHeight(0), name);
            copy(reader.read(0), picture);
            if (!format.equals("gif")) {
                return picture;
            }
            // A GIF's frame may cover only a part of the picture.
            var frame = (Element) reader.getImageMetadata(0)
                    .getAsTree("javax_imageio_gif_image_1.0")
                    .getFirstChild();
            int x = Integer.parseInt(frame.getAttribute("imageLeftPosition"));
            int y = Integer.parseInt(frame.getAttribute("imageTopPosition"));
            return picture.region(-x, -y, header.getChar(6), header.getChar(8), name);
        } catch (IOException | RuntimeException e) {
            throw AssetException.damaged(name, "its pixels cannot be unpacked");
        } finally {
            reader.dispose();
        }
    }

    /** ImageIO takes as much memory as these fields ask for. */
    private static void checkBmp(ByteBuffer header, String name) throws AssetException {
        int headerSize = header.getInt(14);
        int compression = headerSize < 40 ? 0 : header.getInt(30);
        if (compression == 4 || compression == 5) {
            throw new AssetException(name + " is a BMP that wraps a JPEG or PNG picture. Export it as PNG.");
        }
        int packedSize = compression == 0 ? 0 : header.getInt(34);
        int profileSize = headerSize < 124 ? 0 : header.getInt(130);
        for (int size : new int[] {header.getInt(10), packedSize, profileSize}) {
            if (size < 0 || size > header.limit()) {
                throw AssetException.damaged(name, "it ends too soon");
            }
        }
    }

    private static void copy(BufferedImage image, ArgbImage picture) {
        image.getRGB(0, 0, picture.width, picture.height, picture.argb, 0, picture.width);
        if (image.getRaster().getNumBands() > 1) {
            return;
        }
        for (int i = 0; i < picture.argb.length; i++) {
            int sample = image.getRaster().getSample(i % picture.width, i / picture.width, 0);
            picture.indices[i] = (byte) sample;
            if (!(image.getColorModel() instanceof IndexColorModel)) {
                picture.argb[i] = 0xFF000000 | sample * 0x010101; // getRGB would lighten a grey.
            }
        }
    }
}
