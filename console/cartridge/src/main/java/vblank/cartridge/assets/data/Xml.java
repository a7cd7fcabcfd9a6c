package vblank.cartridge.assets.data;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import vblank.cartridge.assets.TypedText;

/** An XML element, with the text that stands directly in it. */
public record Xml(String tag, Map<String, String> attributes, List<Xml> children, String text) {
    public static boolean is(byte[] file) {
        return TypedText.strip(TypedText.decode(Arrays.copyOf(file, Math.min(file.length, 1024))))
                .startsWith("<");
    }

    public List<Xml> all(String childTag) {
        return children.stream().filter(child -> child.tag.equals(childTag)).toList();
    }

    public String attribute(String name) {
        return attributes.getOrDefault(name, "");
    }
}
