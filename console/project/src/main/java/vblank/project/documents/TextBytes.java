package vblank.project.documents;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import vblank.cartridge.assets.TypedText;

/** Writes text back the way that {@link TypedText} found it, so that only what was edited differs. */
final class TextBytes {
    private TextBytes() {}

    static byte[] encode(String text, byte[] old) {
        String was = TypedText.decode(old);
        for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE, Charset.forName("windows-1252"))) {
            String raw = new String(old, charset);
            if (TypedText.decode(raw.getBytes(UTF_8)).equals(was)) {
                TextChange change = TextChange.between(was, text);
                String lineEnd = raw.contains("\r\n") ? "\r\n" : raw.contains("\r") ? "\r" : "\n";
                String edited = raw.substring(0, rawIndex(raw, change.start()))
                        + change.text().replace("\n", lineEnd)
                        + raw.substring(rawIndex(raw, change.end()));
                // The old encoding may lack a letter that was typed.
                for (byte[] bytes : List.of(edited.getBytes(charset), edited.getBytes(UTF_8))) {
                    if (TypedText.decode(bytes).equals(text)) {
                        return bytes;
                    }
                }
            }
        }
        return text.getBytes(UTF_8);
    }

    /** Counts the byte order mark and the carriage returns, which the editor's text does not have. */
    private static int rawIndex(String raw, int index) {
        int place = raw.startsWith("\uFEFF") ? 1 : 0;
        for (int i = 0; i < index; i++) {
            place += raw.startsWith("\r\n", place) ? 2 : 1;
        }
        return place;
    }
}
