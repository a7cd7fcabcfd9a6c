package vblank.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.PngImage;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.web.PageFiles;

/** The files that a page needs beside its code: the ROM's assets, and what only the desktop's libraries can read of them. */
final class DecodedAssets {
    /** What the machine reads from its own jar. */
    private static final List<String> RESOURCES = List.of("vblank/machine/raster/font.txt");

    private DecodedAssets() {}

    static Map<String, byte[]> of(Rom rom) throws IOException, LoadException {
        Map<String, byte[]> files = new TreeMap<>();
        for (String name : rom.packedAssets()) {
            byte[] file = rom.asset(name);
            files.put(PageFiles.ASSETS + name, file);
            if (Names.ending(name).equals(".png")) {
                files.put(PageFiles.decoded(file), picture(file, name));
            }
        }
        files.put(PageFiles.ASSET_NAMES, String.join("\n", rom.packedAssets()).getBytes(UTF_8));
        StringBuilder wishes = new StringBuilder("cartridge " + rom.manifest().id());
        rom.manifest().settings().forEach((key, value) -> wishes.append("\n" + key + " " + value));
        files.put(PageFiles.WISHES, wishes.toString().getBytes(UTF_8));
        files.put(PageFiles.MAIN_CLASS, rom.manifest().main().getBytes(UTF_8));
        files.put(PageFiles.OWNS_LOOP, String.valueOf(rom.ownsLoop()).getBytes(UTF_8));
        RESOURCES.forEach(name -> files.put(name, HtmlPage.text("/" + name).getBytes(UTF_8)));
        return files;
    }

    /** Why it cannot be read, or nothing and then its width, its pixels, its colour table and its indices. */
    private static byte[] picture(byte[] file, String name) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        try {
            PngImage image = new PngImage(file, name);
            int[] argb = image.argb();
            out.writeUTF("");
            out.writeInt(image.width());
            write(out, argb);
            write(out, new int[0]);
            write(out, new int[0]);
        } catch (AssetException e) {
            out.writeUTF(String.valueOf(e.getMessage()));
        }
        return bytes.toByteArray();
    }

    private static void write(DataOutputStream out, int[] numbers) throws IOException {
        out.writeInt(numbers.length);
        for (int number : numbers) {
            out.writeInt(number);
        }
    }
}
