package vblank.cartridge.assets.palette;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import vblank.api.Palette;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.AssetSource;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;

/** A cartridge's palette. */
public final class Colours {
    /** For a cartridge that brings no palette. */
    public static final Colours DEFAULT =
            new Colours(IntStream.range(0, Palette.SIZE).map(Palette::rgb).toArray());

    private final int[] own;

    /** From 1 to 256 colours as 0xRRGGBB. */
    public Colours(int[] own) {
        this.own = own.clone();
    }

    /** The palette that comes with these files, or else the default. */
    public static Colours of(AssetSource source) throws AssetException {
        List<String> files = source.names().stream().filter(Colours::isPalette).toList();
        if (files.isEmpty()) {
            return DEFAULT;
        }
        int[] first = PaletteFile.parse(source.read(files.get(0)), files.get(0));
        for (String other : files.subList(1, files.size())) {
            if (!Arrays.equals(first, PaletteFile.parse(source.read(other), other))) {
                throw new AssetException(files.get(0) + " and " + other + " hold different palettes. Keep one.");
            }
        }
        return new Colours(first);
    }

    /** The palette in the file that cartridge.properties names. If it names none, as {@link #of(AssetSource)}. */
    public static Colours of(AssetSource source, String chosen) throws AssetException {
        if (chosen.isEmpty()) {
            return of(source);
        }
        String key = Names.key(Names.beside("", chosen));
        for (String name : source.names()) {
            if (key.equals(Names.key(name)) || key.equals("assets/" + Names.key(name))) {
                return new Colours(PaletteFile.parse(source.read(name), name));
            }
        }
        throw new AssetException(
                "cartridge.properties gives " + TypedText.quote(chosen) + " as the palette, but there is no"
                        + " such file " + source.place() + "." + Names.didYouMean(chosen, source.names()));
    }

    /** As {@link #of(AssetSource, String)}. A ROM that 1.1 built keeps its colours, even if its palette is doubtful. */
    public static Colours ofRom(AssetSource source, String chosen) throws AssetException {
        try {
            return of(source, chosen);
        } catch (AssetException doubtful) {
            String name = chosen.isEmpty() ? "palette.hex" : Names.key(Names.beside("", chosen));
            for (String file : source.names()) {
                if (name.equals(Names.key(file)) || name.equals("assets/" + Names.key(file))) {
                    int[] colours = PaletteText.asFirstRead(TypedText.decode(source.read(file)));
                    if (colours.length > 0 && colours.length <= Palette.SIZE) return new Colours(colours);
                }
            }
            throw doubtful;
        }
    }

    /** Whether an asset of this name is the cartridge's palette. */
    public static boolean isPalette(String name) {
        return name.regionMatches(true, 0, "palette.", 0, 8)
                && List.of("palette.hex", "palette.gpl", "palette.png").contains(Names.key(name));
    }

    /** All 256 colours: the cartridge's own, and after them the defaults. */
    public int[] all() {
        int[] all = DEFAULT.own.clone();
        System.arraycopy(own, 0, all, 0, own.length);
        return all;
    }

    /** The cartridge's own colours, to which its pictures are mapped. */
    public int[] own() {
        return own.clone();
    }
}
