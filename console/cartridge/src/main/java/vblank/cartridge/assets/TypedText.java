package vblank.cartridge.assets;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;

/** Reads text however an editor saved it: UTF-8, UTF-16 with a byte order mark or Windows-1252, with any line ends. */
public final class TypedText {
    private TypedText() {}

    /** The text with no byte order mark, and with lines that end in {@code \n}. */
    public static String decode(byte[] bytes) {
        String text = characters(bytes);
        return (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** Drops the spaces at both ends, also the unbreakable and invisible ones that come with pasted text. */
    public static String strip(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isBlank(text.charAt(start))) {
            start++;
        }
        while (end > start && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** A piece of somebody's file, made fit to stand in a message. */
    public static String quote(String text) {
        String shown = text.length() > 80 ? text.substring(0, 80) + "..." : text;
        return '"' + shown.replaceAll("\\p{Cc}", "?") + '"';
    }

    /** Whether the bytes start with a byte order mark, which settles their encoding. */
    public static boolean hasMark(byte[] bytes) {
        return List.of(0xFEFF, 0xFFFE, 0xEFBB).contains(mark(bytes));
    }

    private static int mark(byte[] bytes) {
        return bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    }

    private static boolean isBlank(char c) {
        return c <= ' ' || Character.isSpaceChar(c) || c == 0x200B || c == 0xFEFF;
    }

    private static String characters(byte[] bytes) {
        int mark = mark(bytes);
        if (mark == 0xFEFF || mark == 0xFFFE) {
            return new String(bytes, UTF_16);
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            int start = mark == 0xEFBB && bytes.length > 2 ? 3 : 0;
            return new String(bytes, start, bytes.length - start, Charset.forName("windows-1252"));
        }
    }
}
