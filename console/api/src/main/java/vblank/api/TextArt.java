package vblank.api;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A grid read from text: each cell is the place of its character in a legend, or {@link #BLANK}. */
final class TextArt {
    static final int BLANK = -1;

    final int width;
    final int height;
    final int[] cells;

    /** Reads one row a line. Short rows end in blanks, because a text block drops the spaces that end a line. */
    TextArt(String what, String text, String legend, String advice) {
        List<String> rows = text.replace("\uFEFF", "").lines().toList();
        width = rows.stream().mapToInt(TextArt::length).max().orElse(0);
        height = rows.size();
        checkSize(what, width, height);
        int[] keys = keys(legend);
        cells = new int[width * height];
        Arrays.fill(cells, BLANK);
        for (int y = 0; y < height; y++) {
            int[] row = rows.get(y).codePoints().toArray();
            for (int x = 0; x < row.length; x++) {
                int place = indexOf(keys, row[x]);
                if (place == BLANK && row[x] != '.' && row[x] != ' ') {
                    throw new IllegalArgumentException("Row " + (y + 1) + ", column " + (x + 1) + " of the " + what
                            + " is " + name(row[x]) + ". Use one of \"" + legend + "\", or '.' for nothing" + advice);
                }
                cells[y * width + x] = place;
            }
        }
    }

    /** A sentence about the first row that is longer than most, which is what makes a picture too wide. Or nothing. */
    static String longRow(String text) {
        int[] lengths = text.lines().mapToInt(TextArt::length).toArray();
        int usual = Arrays.stream(lengths).sorted().toArray()[(lengths.length - 1) / 2];
        int longest = Arrays.stream(lengths).max().orElse(0);
        return longest == usual
                ? ""
                : "Row " + (indexOf(lengths, longest) + 1) + " of its text has " + longest
                        + " characters, and the usual row has " + usual + ". ";
    }

    static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    static void checkSize(String what, long width, long height) {
        if (width < 1 || height < 1 || width > Sprite.MAX_SIDE || height > Sprite.MAX_SIDE) {
            throw new IllegalArgumentException("The sides of a " + what + " run from 1 to " + Sprite.MAX_SIDE
                    + ", but this one would be " + width + "x" + height);
        }
    }

    private static int[] keys(String legend) {
        int[] keys = legend.codePoints().toArray();
        for (int i = 0; i < keys.length; i++) {
            if (indexOf(keys, keys[i]) != i) {
                throw new IllegalArgumentException(
                        "The legend \"" + legend + "\" has " + name(keys[i]) + " twice. Give each character once");
            }
        }
        return keys;
    }

    private static int indexOf(int[] keys, int character) {
        for (int i = 0; i < keys.length; i++) {
            if (keys[i] == character) {
                return i;
            }
        }
        return BLANK;
    }

    /** A tab or a no-break space would look like nothing between quotes, so it goes by its number. */
    private static String name(int character) {
        return Character.isISOControl(character) || Character.isSpaceChar(character)
                ? String.format(Locale.ROOT, "U+%04X", character)
                : "'" + Character.toString(character) + "'";
    }
}
