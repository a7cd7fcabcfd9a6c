package vblank.cartridge.assets.sprite;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import vblank.api.Json;
import vblank.api.Sprite;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.AssetSource;
import vblank.cartridge.assets.Budget;
import vblank.cartridge.assets.Memo;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.assets.data.JsonFile;
import vblank.cartridge.assets.palette.Colours;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.picture.PictureFile;
import vblank.machine.model.NearestColour;

/** What the readers of one machine share: the files, the palette and the limit on pixels. */
public final class AssetFiles {
    public static final int MAX_TILES = 1 << 17;

    private final AssetSource source;
    private final int[] palette;
    private final NearestColour nearest;
    private final Map<String, String> byKey = new HashMap<>();
    private final Memo<String, ArgbImage> pictures = new Memo<>();
    private final Memo<String, Json> trees = new Memo<>();

    // A small file can hold a large picture, so the size of a ROM bounds neither of these.
    private final Budget pixels = new Budget(
            4L * ArgbImage.MAX_PIXELS,
            "the pictures in use have more pixels than 4096x4096, which is the limit. Use smaller ones.");
    private final Budget sheetPixels = new Budget(
            8L * ArgbImage.MAX_PIXELS,
            "the sheets that levels, fonts and animations are cut from are too large in all. Use smaller ones.");

    public AssetFiles(AssetSource source, Colours colours) {
        this.source = source;
        palette = colours.own();
        nearest = new NearestColour(palette);
        source.names().forEach(name -> byKey.putIfAbsent(Names.key(name), name));
    }

    public byte[] read(String name) throws AssetException {
        return source.read(name);
    }

    public List<String> names() {
        return source.names();
    }

    /** The file that another refers to by a path, if it is there. */
    public Optional<String> find(String from, String path) {
        return Names.places(from, path).stream()
                .map(Names::key)
                .map(key -> byKey.getOrDefault(key, byKey.get(key.replaceFirst("^assets/", ""))))
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** The file that another refers to by a path, which must be there. */
    public String beside(String from, String path) throws AssetException {
        return find(from, path).orElseThrow(() -> {
            String name = Names.beside(from, path);
            return new AssetException(from + " refers to " + TypedText.quote(path)
                    + (Names.escapes(name)
                            ? ", which is outside the cartridge. Put that file beside " + from + "."
                            : ", but there is no " + TypedText.quote(name) + " " + source.place() + "."
                                    + Names.didYouMean(name, source.names())));
        });
    }

    public Json json(String name) throws AssetException {
        return trees.get(name, () -> JsonFile.parse(read(name), name));
    }

    /** A picture that others are cut from. It is shared, so it must not be changed. */
    public ArgbImage picture(String name) throws AssetException {
        return pictures.get(name, () -> {
            ArgbImage picture = PictureFile.read(read(name), name);
            sheetPixels.spend(picture.argb.length, name);
            return picture;
        });
    }

    public ArgbImage cut(ArgbImage sheet, int x, int y, int width, int height, String name) throws AssetException {
        if (x < 0 || y < 0 || width > sheet.width - x || height > sheet.height - y) {
            throw new AssetException(name + " uses a part of a picture that lies outside its " + sheet.width + "x"
                    + sheet.height + " pixels. Export the two together again.");
        }
        sheetPixels.spend(Math.abs((long) width * height), name);
        return sheet.region(x, y, width, height, name);
    }

    /** The whole tiles of a sheet, in reading order. */
    public List<Sprite> sheet(ArgbImage sheet, int width, int height, int margin, int spacing, String name)
            throws AssetException {
        long most = (long) (sheet.width / Math.max(1, width)) * (sheet.height / Math.max(1, height));
        if (most > MAX_TILES) {
            throw new AssetException(name + " has more than " + MAX_TILES + " tiles, which is the limit.");
        }
        spend(Math.max(0, 64 * most - sheet.argb.length), name); // However small a tile is, it takes some memory.
        return sprite(sheet, name).sheet(width, height, margin, spacing);
    }

    /** A picture in the nearest colours of the palette. */
    public Sprite sprite(ArgbImage picture, String name) throws AssetException {
        spend(picture.argb.length, name);
        int[] colours = new int[picture.argb.length];
        for (int i = 0; i < colours.length; i++) {
            int index = picture.indices[i] & 0xFF;
            if (picture.argb[i] >>> 24 < 128) {
                colours[i] = Sprite.TRANSPARENT;
            } else if (index < palette.length && palette[index] == (picture.argb[i] & 0xFFFFFF)) {
                // A palette may list a colour twice, to cycle one of them. The artist's choice stands.
                colours[i] = index;
            } else {
                colours[i] = nearest(picture.argb[i]);
            }
        }
        return Sprite.of(picture.width, picture.height, colours);
    }

    /** Counts pixels, or a level's cells, against the limit for all that is in use. */
    public void spend(long count, String name) throws AssetException {
        pixels.spend(count, name);
    }

    public int nearest(int argb) {
        return nearest.to(argb & 0xFFFFFF);
    }

    public List<Integer> palette() {
        return Arrays.stream(palette).boxed().toList();
    }

    /** An editor's #RRGGBB or #AARRGGBB, as 0xAARRGGBB. */
    public static int colour(Json text, int otherwise, String name) throws AssetException {
        String digits = text.asString("").strip().replace("#", "");
        if (!digits.matches("([0-9a-fA-F]{6}|[0-9a-fA-F]{8})?")) {
            throw AssetException.damaged(name, TypedText.quote(digits) + " is not a colour");
        }
        return digits.isEmpty() ? otherwise : (int) Long.parseLong(digits.length() == 6 ? "ff" + digits : digits, 16);
    }
}
