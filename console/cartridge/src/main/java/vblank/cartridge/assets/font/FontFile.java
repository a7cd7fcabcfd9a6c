package vblank.cartridge.assets.font;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vblank.api.Font;
import vblank.api.Json;
import vblank.api.Sprite;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Bytes;
import vblank.cartridge.assets.Memo;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.assets.data.Xml;
import vblank.cartridge.assets.data.XmlFile;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.picture.PictureFile;
import vblank.cartridge.assets.sprite.AssetFiles;

/** Reads a BMFont, as text, XML or binary, or a picture of characters in a grid. */
public final class FontFile {
    private static final Pattern PAIR = Pattern.compile("\\b(\\w++)\\s*+=\\s*+(?:\"([^\"]*+)\"|(\\S*+))");
    private static final Pattern CELL_SIZE = Pattern.compile("(?i)(\\d{1,3})x(\\d{1,3})[^/\\d]*$");
    private static final int MAX_LINES = 1 << 18;

    /** One line of a BMFont's text form: common, page, char or kerning, and its values. */
    private record Entry(String tag, Json values) {
        /** Some tools write fractions of a pixel. */
        int number(String key) {
            return (int) Math.floor(values.get(key).asDouble() + 0.5);
        }
    }

    private final String name;
    private final List<Entry> entries = new ArrayList<>();

    /** Reads a BMFont's description. */
    public FontFile(byte[] file, String name) throws AssetException {
        this.name = name;
        if (Bytes.hasTag(file, 0, "BMF")) {
            binary(Bytes.littleEndian(file));
            return;
        }
        if (Xml.is(file)) {
            xml(XmlFile.parse(file, name));
            return;
        }
        for (var lines = new StringTokenizer(TypedText.decode(file), "\n"); lines.hasMoreTokens(); ) {
            String line = lines.nextToken();
            Map<String, String> values = new HashMap<>();
            for (Matcher pair = PAIR.matcher(line); pair.find(); ) {
                values.putIfAbsent(pair.group(1), pair.group(pair.group(2) != null ? 2 : 3));
            }
            add(TypedText.strip(line).split("\\s", 2)[0], values);
        }
    }

    public static Font read(AssetFiles files, String name) throws AssetException {
        String ending = Names.ending(name);
        if (List.of(".ttf", ".otf", ".woff", ".woff2").contains(ending)) {
            throw new AssetException(
                    name + " is an outline font, which is not supported. Export it at one size as a BMFont.");
        }
        return PictureFile.ENDINGS.contains(ending)
                ? grid(files, name)
                : new FontFile(files.read(name), name).font(files);
    }

    /** The paths of its pictures. */
    public List<String> pages() {
        return all("page").stream()
                .map(page -> page.values.get("file").asString(""))
                .toList();
    }

    private static Font grid(AssetFiles files, String name) throws AssetException {
        ArgbImage sheet = files.picture(name);
        Matcher size = CELL_SIZE.matcher(name);
        boolean stated = size.find();
        int width = stated ? Integer.parseInt(size.group(1)) : sheet.width / 16;
        int height = stated ? Integer.parseInt(size.group(2)) : sheet.height / (sheet.width == sheet.height ? 16 : 6);
        if (width == 0
                || height == 0
                || sheet.width % width != 0
                || sheet.height % height != 0
                || (!stated && (sheet.width % 16 != 0 || sheet.height % (sheet.width == sheet.height ? 16 : 6) != 0))) {
            throw new AssetException(name + " is " + sheet.width + "x" + sheet.height + ", which does not divide into a"
                    + " font's cells. End its name with the size of a cell, as in font-8x8.png, or use Font.grid.");
        }
        Sprite sprite = files.sprite(sheet, name);
        int cells = Math.min(sheet.width / width * (sheet.height / height), 0xD000);
        var characters = new StringBuilder();
        for (int i = 0; i < cells; i++) {
            characters.append((char) (cells == 256 ? i : ' ' + i));
        }
        // The first cell is blank, so what it shows is the background.
        return Font.grid(
                sprite.recoloured(isOpaque(sheet) ? sprite.pixel(0, 0) : Sprite.TRANSPARENT, Sprite.TRANSPARENT),
                width,
                height,
                characters.toString());
    }

    private Font font(AssetFiles files) throws AssetException {
        if (all("common").isEmpty() || all("char").isEmpty()) {
            throw new AssetException(
                    name + " is not a BMFont with characters in it. Export it as a text, XML or binary .fnt file.");
        }
        Entry common = all("common").get(0);
        Map<Integer, Json> pages = new HashMap<>();
        all("page").forEach(page -> pages.put(page.number("id"), page.values.get("file")));
        Memo<ArgbImage, FontChannels> channels = new Memo<>();
        Map<Integer, Font.Glyph> glyphs = new HashMap<>();
        for (Entry glyph : all("char")) {
            Sprite sprite = null;
            if (glyph.number("width") != 0 && glyph.number("height") != 0) {
                Json path = pages.get(glyph.values.get("page").asInt(0));
                if (path == null) {
                    throw AssetException.damaged(
                            name, "it has no page " + glyph.values.get("page").asInt(0));
                }
                ArgbImage page = files.picture(files.beside(name, path.asString()));
                ArgbImage part = files.cut(
                        page,
                        glyph.number("x"),
                        glyph.number("y"),
                        glyph.number("width"),
                        glyph.number("height"),
                        name);
                part.recolour(channels.get(page, () -> new FontChannels(page, common.values))
                        .colours(glyph.values.get("chnl").asInt(0)));
                sprite = files.sprite(part, name);
            }
            glyphs.put(
                    glyph.number("id"),
                    new Font.Glyph(sprite, glyph.number("xoffset"), glyph.number("yoffset"), glyph.number("xadvance")));
        }
        Map<String, Integer> kerning = new HashMap<>();
        for (Entry pair : all("kerning")) {
            int[] characters = {pair.number("first"), pair.number("second")};
            if (Arrays.stream(characters).allMatch(Character::isValidCodePoint)) {
                kerning.put(new String(characters, 0, 2), pair.number("amount"));
            }
        }
        return Font.of(common.number("lineHeight"), glyphs, kerning);
    }

    private static boolean isOpaque(ArgbImage picture) {
        return Arrays.stream(picture.argb).allMatch(argb -> argb >>> 24 == 0xFF);
    }

    private void xml(Xml element) throws AssetException {
        add(element.tag(), element.attributes());
        for (Xml child : element.children()) {
            xml(child);
        }
    }

    private void binary(ByteBuffer in) throws AssetException {
        try {
            if (Bytes.take(in, 4).get(3) != 3) {
                throw new AssetException(name + " is a binary BMFont of a version other than 3. Export it as text.");
            }
            while (in.hasRemaining()) {
                int type = in.get();
                block(type, Bytes.take(in, in.getInt()));
            }
        } catch (IndexOutOfBoundsException | BufferUnderflowException e) {
            throw AssetException.damaged(name, "it ends too soon");
        }
    }

    private void block(int type, ByteBuffer in) throws AssetException {
        if (type == 2) {
            Map<String, Object> common =
                    new HashMap<>(Map.of("lineHeight", (int) in.getChar(0), "packed", (in.get(10) & 0x81) != 0));
            for (int i = 0; i < 4 && 14 - i < in.limit(); i++) {
                common.put(FontChannels.KEYS.get(i), (int) in.get(14 - i));
            }
            add("common", common);
        } else if (type == 3) {
            String[] paths = new String(Bytes.rest(in), UTF_8).split("\0", MAX_LINES);
            for (int id = 0; id < paths.length - 1; id++) {
                add("page", Map.of("id", id, "file", paths[id]));
            }
        }
        while (type == 4 && in.hasRemaining()) {
            Map<String, Integer> glyph = new HashMap<>(Map.of("id", in.getInt()));
            for (String key : List.of("x", "y", "width", "height", "xoffset", "yoffset", "xadvance")) {
                glyph.put(key, (int) in.getShort());
            }
            glyph.put("page", in.get() & 0xFF);
            glyph.put("chnl", (int) in.get());
            add("char", glyph);
        }
        while (type == 5 && in.hasRemaining()) {
            add("kerning", Map.of("first", in.getInt(), "second", in.getInt(), "amount", (int) in.getShort()));
        }
    }

    private void add(String tag, Map<String, ?> values) throws AssetException {
        if (entries.size() == MAX_LINES) {
            throw new AssetException(name + " has more than " + MAX_LINES + " lines, which is the limit.");
        }
        entries.add(new Entry(tag, Json.of(name + ": a " + TypedText.quote(tag) + " line", values)));
    }

    private List<Entry> all(String tag) {
        return entries.stream().filter(entry -> entry.tag.equals(tag)).toList();
    }
}
