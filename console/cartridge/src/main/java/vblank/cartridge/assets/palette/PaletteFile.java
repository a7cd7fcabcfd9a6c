package vblank.cartridge.assets.palette;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import vblank.api.Palette;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Bytes;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.assets.picture.AsepriteFile;
import vblank.cartridge.assets.picture.PngImage;

/** Reads the palette files that Lospec, Aseprite, GIMP, Paint.NET and Paint Shop Pro (JASC) write, in their order. */
public final class PaletteFile {

    /** Also takes Paint.NET's alpha before the colour, and a name after it, though not a second colour. */
    private static final Pattern HEX = Pattern.compile(
            "(?i)(?:#|0x|[0-9a-f]{2})?([0-9a-f]{6})(?:\\h*+,?\\h*+(?:(?:;|//|#\\h).*)?|[\\h,]++(?!(?:#|0x)?[0-9a-f]{6}\\b).*)");

    private static final Pattern HEX_COMMENT = Pattern.compile("(?:;|//|#(?!\\p{XDigit}{3,}+\\b|\\w{6}$)).*");
    private static final Pattern GPL = Pattern.compile("(\\d{1,3})\\h+(\\d{1,3})\\h+(\\d{1,3})(?:\\h.*)?");
    private static final Pattern GPL_COMMENT =
            Pattern.compile("(?i)(?:#|GIMP\\h+Palette|(?:Name|Columns|Channels)\\h*:).*");

    private PaletteFile() {}

    /** From 1 to 256 colours as 0xRRGGBB. */
    public static int[] parse(byte[] file, String name) throws AssetException {
        if (Bytes.hasTag(file, 0, "ASEF") || Bytes.hasTag(file, 0, "RIFF")) {
            throw new AssetException(
                    name + " is an Adobe or Microsoft palette, which is not supported. Get it as a .hex or .gpl file.");
        }
        int[] colours = AsepriteFile.is(file)
                ? new AsepriteFile(file, name).palette()
                : Names.ending(name).equals(".png") ? picture(new PngImage(file, name)) : text(file, name);
        if (colours.length == 0) {
            throw new AssetException(name + " holds no colours. Add some, or remove it for the default palette.");
        }
        if (colours.length > Palette.SIZE) {
            throw new AssetException(name + " holds more than " + Palette.SIZE + " colours, which is the limit.");
        }
        return colours;
    }

    /** The colour table if there is one, or else the swatches in reading order. */
    private static int[] picture(PngImage image) {
        if (image.indexed()) {
            return image.table();
        }
        return Arrays.stream(image.argb())
                .filter(argb -> argb >>> 24 >= 128)
                .map(argb -> argb & 0xFFFFFF)
                .distinct()
                .limit(Palette.SIZE + 1)
                .toArray();
    }

    private static int[] text(byte[] file, String name) throws AssetException {
        List<String> lines = TypedText.decode(file).lines().toList();
        String first = lines.stream()
                .map(TypedText::strip)
                .filter(line -> !line.isEmpty())
                .findFirst()
                .orElse("");
        boolean jasc = first.equalsIgnoreCase("JASC-PAL");
        boolean hex = !jasc && !Names.ending(name).equals(".gpl") && !first.equalsIgnoreCase("GIMP Palette");
        List<String> jascHeader = new ArrayList<>(); // Its mark, its version and the number of colours.
        IntStream.Builder colours = IntStream.builder();
        for (int i = 0; i < lines.size(); i++) {
            String line = TypedText.strip(lines.get(i));
            if (jasc && jascHeader.size() < 3 && !line.isEmpty()) {
                jascHeader.add(line);
                continue;
            }
            int colour = hex ? hex(line) : gpl(line);
            if (colour >= 0) {
                colours.add(colour);
            } else if (!line.isEmpty()
                    && !(hex ? HEX_COMMENT : GPL_COMMENT).matcher(line).matches()) {
                throw new AssetException(name + ":" + (i + 1) + ": " + TypedText.quote(line)
                        + " is not a colour. Write "
                        + (hex ? "six hex digits, such as ff8800." : "three numbers to 255, such as 255 136 0."));
            }
        }
        int[] found = colours.build().toArray();
        if (jasc && !jascHeader.get(jascHeader.size() - 1).equals(String.valueOf(found.length))) {
            throw AssetException.damaged(name, "its third line should give the number of its colours, " + found.length);
        }
        return found;
    }

    private static int hex(String line) {
        Matcher match = HEX.matcher(line);
        return match.matches() ? Integer.parseInt(match.group(1), 16) : -1;
    }

    private static int gpl(String line) {
        Matcher match = GPL.matcher(line);
        if (!match.matches()) {
            return -1;
        }
        int red = Integer.parseInt(match.group(1));
        int green = Integer.parseInt(match.group(2));
        int blue = Integer.parseInt(match.group(3));
        return (red | green | blue) > 0xFF ? -1 : red << 16 | green << 8 | blue;
    }
}
