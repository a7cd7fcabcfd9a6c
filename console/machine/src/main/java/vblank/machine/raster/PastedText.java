package vblank.machine.raster;

import java.util.function.IntPredicate;

/** Respells the characters that come with pasted text, where the font has no glyph for them. */
final class PastedText {
    /** Each combining accent, then each letter that can take it in Latin-1 followed by the result. */
    private static final String[] ACCENTS = {
        "\u0300AÀEÈIÌOÒUÙaàeèiìoòuù",
        "\u0301AÁEÉIÍOÓUÚYÝaáeéiíoóuúyý",
        "\u0302AÂEÊIÎOÔUÛaâeêiîoôuû",
        "\u0303AÃNÑOÕaãnñoõ",
        "\u0308AÄEËIÏOÖUÜaäeëiïoöuüyÿ",
        "\u030AAÅaå",
        "\u0327CÇcç"
    };

    private PastedText() {}

    /** Whether there is anything that {@link #respell} could change. */
    static boolean isSuspect(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\t' || (c > 0xFF && !BuiltInFont.has(c))) {
                return true;
            }
        }
        return false;
    }

    static String respell(String text, IntPredicate fontHas) {
        StringBuilder result = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (fontHas.test(c)) {
                result.append(c);
            } else if (c >= 0x300 && c <= 0x36F) {
                accentLastLetter(result, c);
            } else {
                result.append(spelling(c));
            }
        }
        return result.toString();
    }

    /** A letter that cannot take the accent goes without. */
    private static void accentLastLetter(StringBuilder text, char accent) {
        int last = text.length() - 1;
        for (String letters : ACCENTS) {
            int place = last < 0 || letters.charAt(0) != accent ? 0 : letters.indexOf(text.charAt(last));
            if (place % 2 == 1) {
                text.setCharAt(last, letters.charAt(place + 1));
            }
        }
    }

    private static String spelling(char c) {
        if ((c >= 0x200B && c <= 0x200F)
                || (c >= 0x202A && c <= 0x202E)
                || (c >= 0x2060 && c <= 0x2069)
                || (c >= 0xFE00 && c <= 0xFE0F)
                || c == 0xFEFF) {
            return ""; // Joiners, marks of direction, variation selectors and the byte order mark have no width.
        }
        if ((c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000) {
            return " ";
        }
        return switch (c) {
            case '\t' -> "    ";
            case 'Œ' -> "OE";
            case 'œ' -> "oe";
            case 'Ĳ' -> "IJ";
            case 'ĳ' -> "ij";
            case 'ﬀ' -> "ff";
            case 'ﬁ' -> "fi";
            case 'ﬂ' -> "fl";
            case 'ﬃ' -> "ffi";
            case 'ﬄ' -> "ffl";
            case '‐', '‑', '‒', '−' -> "-";
            case 'ʼ', '′' -> "'";
            case '″' -> "\"";
            case '‚' -> ",";
            case '„' -> ",,";
            case '❤' -> "♥";
            case '⭐' -> "★";
            default -> String.valueOf(c);
        };
    }
}
