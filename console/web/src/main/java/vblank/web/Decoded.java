package vblank.web;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vblank.api.Json;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.data.Xml;

/**
 * The form in which the exporter hands the page what only the desktop's libraries can read: a tree of maps, lists, arrays,
 * text and numbers, each after a letter for its kind.
 */
public final class Decoded {
    public static final String PICTURES = "pictures/";
    public static final String JSON = "json/";
    public static final String XML = "xml/";
    public static final String ZSTANDARD = "zstd/";

    private Decoded() {}

    /** An {@link AssetException} is written as its message, and thrown again when it is read. */
    public static void write(@Nullable Object value, DataOutputStream out) throws IOException {
        if (value instanceof AssetException failure) {
            out.write('!');
            write(failure.getMessage(), out);
        } else if (value instanceof Json json) {
            write(json.value(), out);
        } else if (value instanceof Xml xml) {
            out.write('<');
            write(List.of(xml.tag(), new TreeMap<>(xml.attributes()), xml.children(), xml.text()), out);
        } else if (value instanceof Map<?, ?> map) {
            out.write('{');
            write(
                    map.entrySet().stream()
                            .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                            .toList(),
                    out);
        } else if (value instanceof List<?> list) {
            out.write('[');
            out.writeInt(list.size());
            for (Object element : list) {
                write(element, out);
            }
        } else if (value instanceof byte[] bytes) {
            out.write('b');
            out.writeInt(bytes.length);
            out.write(bytes);
        } else if (value instanceof String text) {
            out.write('"');
            out.writeInt(text.length());
            out.writeChars(text);
        } else if (value instanceof Number number) {
            out.write(number instanceof Integer ? 'i' : number instanceof Long ? 'l' : 'd');
            out.writeLong(
                    number instanceof Double ? Double.doubleToLongBits(number.doubleValue()) : number.longValue());
        } else {
            out.write(value == null ? 'n' : value.equals(true) ? 't' : 'f');
        }
    }

    /** The tree in one of the page's files. */
    public static @Nullable Object read(String file) throws AssetException {
        try {
            return read(new DataInputStream(new ByteArrayInputStream(PageFiles.bytes(file))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable Object read(DataInputStream in) throws IOException, AssetException {
        int kind = in.read();
        return switch (kind) {
            case '!' -> throw new AssetException(String.valueOf(read(in)));
            case '<' -> xml(list(in));
            case '{' -> map(list(in));
            case '[' -> elements(in);
            case 'b' -> in.readNBytes(in.readInt());
            case '"' -> text(in);
            case 'i' -> Integer.valueOf((int) in.readLong());
            case 'l' -> Long.valueOf(in.readLong());
            case 'd' -> Double.valueOf(Double.longBitsToDouble(in.readLong()));
            default -> kind == 'n' ? null : kind == 't';
        };
    }

    private static List<?> list(DataInputStream in) throws IOException, AssetException {
        return (List<?>) Objects.requireNonNull(read(in));
    }

    private static List<@Nullable Object> elements(DataInputStream in) throws IOException, AssetException {
        List<@Nullable Object> elements = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            elements.add(read(in));
        }
        return elements;
    }

    private static String text(DataInputStream in) throws IOException {
        char[] text = new char[in.readInt()];
        for (int i = 0; i < text.length; i++) {
            text[i] = in.readChar();
        }
        return new String(text);
    }

    private static Map<Object, Object> map(List<?> keysAndValues) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.size(); i += 2) {
            map.put(keysAndValues.get(i), keysAndValues.get(i + 1));
        }
        return map;
    }

    @SuppressWarnings("unchecked") // The parts were written from an Xml.
    private static Xml xml(List<?> parts) {
        return new Xml((String) parts.get(0), (Map<String, String>) parts.get(1), (List<Xml>) parts.get(2), (String)
                parts.get(3));
    }
}
