package vblank.cartridge.assets.palette;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;

/** A palette with a colour on each line. A line that is skipped would shift every later colour, so doubt is an error. */
final class PaletteText {
    /** In each, the last group is what follows the colour: its name, or a comment. */
    private static final Pattern HEX =
            Pattern.compile("(?:#|0x|\\$)?(\\p{XDigit}{6}|\\p{XDigit}{8})((?:[\\h,;]|//|#\\h).*|)");

    /** "#add more" is more likely a comment than a colour and its name, so a word stands alone. */
    private static final Pattern SHORT_HEX =
            Pattern.compile("#(?![a-f]{3}(?<!fff|eee|ddd|ccc|bbb|aaa)\\h+\\w)(\\p{XDigit}{3})((?:[\\h,;]|//).*|)");

    private static final Pattern DECIMAL = Pattern.compile(
            "(?:rgb\\h*+)?\\(?\\h*+(\\d{1,3})[\\h,;]++(\\d{1,3})[\\h,;]++(\\d{1,3})\\h*\\)?((?:[\\h,;]|//).*|)");

    /** Straight after the first or later among its words, but not within a comment. */
    private static final Pattern SECOND_COLOUR = Pattern.compile("[\\h,;]*+(?:#|0x|\\$)?\\p{XDigit}{6,8}\\b.*"
            + "|[\\h,;]*+#\\p{XDigit}{3}\\b.*"
            + "|[\\h,;]*+(?:rgb)?\\(?\\d++[\\h,;]++\\d++[\\h,;]++\\d.*"
            + "|[^;/#]*[\\h,](?:#|0x|(?=[a-f]*+\\d))\\p{XDigit}{6}\\b.*");

    /** Starts like a comment, but is a colour of the wrong length, with a letter for a digit, or with one wrong letter. */
    private static final Pattern MISTYPED = Pattern.compile("#\\p{XDigit}{3,}+\\b.*|#\\w{6}"
            + "|#(?=[a-z]*+\\d)(?:[\\p{XDigit}oil]{3,8}|(?=\\w{5,8}\\b)\\p{XDigit}*+\\w\\p{XDigit}*+)\\b.*");

    private static final Pattern COMMENT = Pattern.compile("|(?:;|//|#).*");
    private static final Pattern HEADING =
            Pattern.compile("gimp\\h+palette.*|(?:name|columns|channels)\\h*:.*|jasc-pal");

    private final String name;
    private final List<String> typed;
    private final List<String> lines;

    private PaletteText(String text, String name) {
        this.name = name;
        typed = text.lines().map(TypedText::strip).toList();
        lines = typed.stream().map(line -> line.toLowerCase(Locale.ROOT)).toList();
    }

    /** The colours as 0xRRGGBB. */
    static int[] parse(String text, String name) throws AssetException {
        return new PaletteText(text, name).colours();
    }

    /** As release 1.1 read it: the last six digits of the first colour on each line that starts with one. */
    static int[] asFirstRead(String text) {
        return new PaletteText(text, "")
                .lines.stream()
                        .map(HEX::matcher)
                        .filter(Matcher::matches)
                        .mapToInt(match -> Integer.parseUnsignedInt(match.group(1), 16) & 0xFFFFFF)
                        .toArray();
    }

    private int[] colours() throws AssetException {
        String first =
                lines.stream().filter(line -> !line.isEmpty()).findFirst().orElse("");
        boolean gimpOrJasc = Names.ending(name).equals(".gpl") || first.matches("gimp palette|jasc-pal");
        int counts = first.equals("jasc-pal") ? 2 : 0; // Its version, and a number of colours that may be stale.
        int alpha = alphaPlace();
        IntStream.Builder colours = IntStream.builder();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (counts > 0 && line.matches("\\d+")) {
                counts--;
            } else if (!gimpOrJasc) {
                if (!COMMENT.matcher(line).matches() || MISTYPED.matcher(line).matches()) {
                    colours.add(anyColour(i, alpha));
                }
            } else if (!COMMENT.matcher(line).matches()
                    && !HEADING.matcher(line).matches()) {
                colours.add(decimal(DECIMAL.matcher(line), i, "three numbers to 255, such as 255 136 0."));
            }
        }
        return colours.build().toArray();
    }

    private int anyColour(int index, int alpha) throws AssetException {
        Matcher match = HEX.matcher(lines.get(index));
        int colour;
        if (match.matches()) {
            String digits = match.group(1);
            if (digits.length() == 8 && alpha < 0) {
                throw mistake(
                        index,
                        "could be " + digits.substring(0, 6) + " with its alpha last, or " + digits.substring(2)
                                + " with its alpha first. Write the six digits that you mean.");
            }
            colour = Integer.parseInt(alpha == 0 ? digits.substring(digits.length() - 6) : digits.substring(0, 6), 16);
        } else if (match.usePattern(SHORT_HEX).matches()) {
            colour = Integer.parseInt(match.group(1).replaceAll("\\w", "$0$0"), 16);
        } else {
            colour = decimal(
                    match.usePattern(DECIMAL), index, "six hex digits, such as ff8800. A comment starts with //.");
        }
        if (SECOND_COLOUR.matcher(match.group(match.groupCount())).matches()) {
            throw mistake(index, "holds more than one colour. Put each on a line of its own.");
        }
        return colour;
    }

    private int decimal(Matcher match, int index, String advice) throws AssetException {
        int colour = 0;
        for (int channel = 1; channel <= 3; channel++) {
            int value = match.matches() ? Integer.parseInt(match.group(channel)) : 256;
            if (value > 255) {
                throw mistake(index, "is not a colour. Write " + advice);
            }
            colour = colour << 8 | value;
        }
        return colour;
    }

    /** Where eight digits have their alpha: at 0 as in Paint.NET, at 6 as on the web, or -1 if the file does not show. */
    private int alphaPlace() {
        boolean paintNet = false;
        boolean opaqueFirst = true;
        boolean opaqueLast = true;
        for (String line : lines) {
            paintNet |= line.startsWith(";") && line.contains("paint.net");
            Matcher match = HEX.matcher(line);
            if (match.matches() && match.group(1).length() == 8) {
                opaqueFirst &= match.group(1).startsWith("ff");
                opaqueLast &= match.group(1).endsWith("ff");
            }
        }
        return paintNet ? 0 : opaqueFirst == opaqueLast ? -1 : opaqueFirst ? 0 : 6;
    }

    private AssetException mistake(int index, String what) {
        return new AssetException(name + ":" + (index + 1) + ": " + TypedText.quote(typed.get(index)) + " " + what);
    }
}
