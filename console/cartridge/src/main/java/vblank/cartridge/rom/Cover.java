package vblank.cartridge.rom;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Optional;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.picture.PngImage;

/** A cartridge's picture on the shelf. It stays packed until somebody looks. */
public final class Cover {
    public static final String FILE = "cover.png";
    public static final Cover NONE = new Cover(new byte[0]);

    private final byte[] png;

    public Cover(byte[] png) {
        this.png = png;
    }

    /** Decodes the picture. Empty if there is none or it is damaged: a game plays as well without. */
    public Optional<BufferedImage> image() {
        try {
            var picture = new PngImage(png, FILE);
            var image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_ARGB);
            image.getRaster().setDataElements(0, 0, picture.width(), picture.height(), picture.argb());
            return Optional.of(image);
        } catch (AssetException e) {
            return Optional.empty();
        }
    }

    /** The file, or no bytes if there is none. Read only. */
    public byte[] png() {
        return png;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cover cover && Arrays.equals(png, cover.png);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(png);
    }
}
