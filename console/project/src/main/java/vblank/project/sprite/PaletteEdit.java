package vblank.project.sprite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.palette.Colours;
import vblank.cartridge.assets.palette.PaletteFile;
import vblank.cartridge.assets.picture.PictureFile;
import vblank.project.art.AssetFolder;
import vblank.project.art.Grid;

/** Changes a colour of the project's palette, or adds one. */
public final class PaletteEdit {
    private static final Pattern COLOUR = Pattern.compile(
            "(?i)\\d{1,3}([ \\t,]+)\\d{1,3}[ \\t,]+\\d{1,3}|[0-9a-f]{6}(?![0-9a-f])|(?<=#)[0-9a-f]{3}\\b");

    private PaletteEdit() {}

    /**
     * The files to write. A PNG holds colours, not only indices, so each one that uses the old colour is repainted.
     *
     * @param index of the colour, or the number of colours to add one
     */
    public static Map<String, byte[]> set(AssetFolder folder, int index, int rgb) throws AssetException {
        int[] before = folder.colours().own();
        int[] after = Arrays.copyOf(before, Math.max(before.length, index + 1));
        after[index] = rgb;
        Map<String, byte[]> files = new HashMap<>();
        for (String name : files(folder)) {
            String lines = Arrays.stream(after).mapToObj(PaletteEdit::hex).collect(joining("\n", "", "\n"));
            files.put(
                    name,
                    folder.names().contains(name)
                            ? rewrite(folder.read(name), name, after, index)
                            : lines.getBytes(ISO_8859_1));
        }
        for (String name : folder.names()) {
            if (!Names.ending(name).equals(".png")) continue;
            byte[] png = folder.read(name);
            Grid pixels;
            try {
                pixels = new Inks(before).read(PictureFile.read(png, name));
            } catch (AssetException damaged) {
                continue; // It is left alone.
            }
            boolean usesIt = Arrays.stream(pixels.cells()).anyMatch(cell -> cell == Inks.cell(index));
            if (usesIt && PngWriter.canReplace(png)) files.put(name, PngWriter.write(pixels, new Inks(after), png));
        }
        return files;
    }

    /** The files that hold the palette, or else the one that would. */
    public static List<String> files(AssetFolder folder) {
        String chosen = Names.key(Names.beside("", folder.chosenPalette()));
        List<String> files = folder.names().stream()
                .filter(name -> chosen.isEmpty()
                        ? Colours.isPalette(name)
                        : chosen.matches("(assets/)?" + Pattern.quote(Names.key(name))))
                .toList();
        return files.isEmpty() ? List.of("palette.hex") : files;
    }

    /** Tries the new colour in each place where one seems to stand, so that the file keeps its form and its comments. */
    private static byte[] rewrite(byte[] file, String name, int[] wanted, int index) throws AssetException {
        String text = new String(file, ISO_8859_1); // Every byte comes back as it was.
        int rgb = wanted[index];
        for (Matcher found = COLOUR.matcher(text); found.find(); ) {
            String gap = found.group(1);
            String colour = gap == null ? hex(rgb) : (rgb >> 16) + gap + (rgb >> 8 & 0xFF) + gap + (rgb & 0xFF);
            String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
            String changed = text.substring(0, found.start()) + colour + text.substring(found.end());
            String added = text + (text.endsWith("\n") ? "" : lineEnd) + colour + lineEnd;
            if (holds(changed, name, wanted)) return changed.getBytes(ISO_8859_1);
            if (holds(added, name, wanted)) return added.getBytes(ISO_8859_1);
        }
        throw new AssetException("The studio cannot change " + name + ". Change it in the program that made it, or"
                + " save the palette as palette.hex in its place.");
    }

    private static boolean holds(String text, String name, int[] colours) {
        try {
            return Arrays.equals(colours, PaletteFile.parse(text.getBytes(ISO_8859_1), name));
        } catch (AssetException notAColourAfterAll) {
            return false;
        }
    }

    private static String hex(int rgb) {
        return String.format(Locale.ROOT, "%06x", rgb);
    }
}
