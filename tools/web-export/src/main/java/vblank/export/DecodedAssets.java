package vblank.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.data.JsonFile;
import vblank.cartridge.assets.data.Xml;
import vblank.cartridge.assets.data.XmlFile;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.picture.PictureFile;
import vblank.cartridge.assets.tiled.EmbeddedData;
import vblank.cartridge.assets.tiled.Zstandard;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.web.Decoded;
import vblank.web.PageFiles;

/** The files that a page needs beside its code: the ROM's assets, and what only the desktop's libraries can read of them. */
final class DecodedAssets {
    private static final String FONT = "vblank/machine/raster/font.txt";

    private interface Reader {
        Object read() throws AssetException;
    }

    private DecodedAssets() {}

    /** Every reader is tried on every asset, so that a mistake gets the same message as on the desktop. */
    static Map<String, byte[]> of(Rom rom) throws IOException, LoadException {
        Map<String, byte[]> files = new TreeMap<>();
        for (String name : rom.packedAssets()) {
            byte[] file = rom.asset(name);
            files.put(PageFiles.ASSETS + name, file);
            files.put(Decoded.PICTURES + name, decoded(() -> parts(PictureFile.read(file, name))));
            files.put(Decoded.JSON + name, decoded(() -> JsonFile.parse(file, name)));
            if (Xml.is(file)) {
                files.put(Decoded.XML + name, decoded(() -> XmlFile.parse(file, name)));
            }
            for (byte[] data : EmbeddedData.in(file, name)) {
                String part = EmbeddedData.name(data, name);
                files.put(Decoded.PICTURES + part, decoded(() -> parts(PictureFile.read(data, part))));
                files.put(Decoded.ZSTANDARD + part, decoded(() -> Zstandard.unpack(data, name)));
            }
        }
        StringBuilder wishes = new StringBuilder("cartridge " + rom.manifest().id());
        rom.manifest().settings().forEach((key, value) -> wishes.append("\n" + key + " " + value));
        Map.of(
                        PageFiles.ASSET_NAMES,
                        String.join("\n", rom.packedAssets()),
                        PageFiles.WISHES,
                        wishes.toString(),
                        PageFiles.OWNS_LOOP,
                        String.valueOf(rom.ownsLoop()),
                        PageFiles.PALETTE,
                        IntStream.of(rom.colours().own())
                                .mapToObj(Integer::toString)
                                .collect(Collectors.joining("\n")),
                        FONT,
                        HtmlPage.text("/" + FONT))
                .forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
        return files;
    }

    private static List<Object> parts(ArgbImage picture) {
        ByteBuffer argb = ByteBuffer.allocate(Integer.BYTES * picture.argb.length);
        argb.asIntBuffer().put(picture.argb);
        return List.of(picture.width, picture.height, argb.array(), picture.indices);
    }

    private static byte[] decoded(Reader reader) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            Decoded.write(reader.read(), new DataOutputStream(bytes));
        } catch (AssetException e) {
            Decoded.write(e, new DataOutputStream(bytes));
        }
        return bytes.toByteArray();
    }
}
