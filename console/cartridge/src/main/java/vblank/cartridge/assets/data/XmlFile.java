package vblank.cartridge.assets.data;

import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Budget;
import vblank.cartridge.assets.TypedText;

/** Reads XML with the JDK. Old maps name a DTD on the web; it is never fetched, and no entity is expanded. */
public final class XmlFile {
    private static final int MAX_DEPTH = 64;

    private final String name;
    private final Budget elements = new Budget(
            1 << 20,
            "there are more than 1,048,576 XML elements, which is the limit. Split it, or save its cells as CSV.");
    private final Budget attributeCount =
            new Budget(6 << 20, "there are more than 6,291,456 XML attributes, which is the limit. Split the file.");

    /** Values met lately, by their hash. A map repeats most of its values, and sharing them halves its memory. */
    private final String[] recent = new String[1 << 12];

    private XmlFile(String name) {
        this.name = name;
    }

    public static Xml parse(byte[] file, String name) throws AssetException {
        try {
            XMLStreamReader in = open(file, name);
            while (!in.isStartElement()) {
                in.next();
            }
            Xml root = new XmlFile(name).element(in, 1);
            while (in.hasNext()) {
                in.next();
            }
            return root;
        } catch (XMLStreamException e) {
            throw AssetException.damaged(
                    name,
                    "its XML is broken"
                            + (e.getLocation() == null
                                    ? ""
                                    : " at line " + e.getLocation().getLineNumber()));
        }
    }

    /** A reader in the encoding that the file declares. An editor that saves it again may leave "UTF-8" there wrongly. */
    public static XMLStreamReader open(byte[] file, String name) throws XMLStreamException, AssetException {
        XMLStreamReader in = open(TypedText.decode(file), name);
        String declared = in.getCharacterEncodingScheme();
        if (declared == null || declared.toUpperCase(Locale.ROOT).startsWith("UTF") || TypedText.hasMark(file)) {
            return in;
        }
        return open(new String(file, charset(declared, name)), name);
    }

    private static XMLStreamReader open(String text, String name) throws XMLStreamException, AssetException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // Newer JDKs count each &quot; against these, and would refuse a map that an older one reads.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        // The parser passes over such a declaration, but prints to the terminal if it is broken.
        int doctype = text.indexOf("<!DOCTYPE");
        if (doctype >= 0
                && text.substring(doctype, Math.max(doctype, text.indexOf('>', doctype)))
                        .contains("[")) {
            throw new AssetException(name + " declares XML entities, which are not allowed. Remove its DOCTYPE.");
        }
        return factory.createXMLStreamReader(new StringReader(TypedText.strip(text)));
    }

    private static Charset charset(String declared, String name) throws AssetException {
        try {
            return Charset.forName(declared);
        } catch (IllegalArgumentException unknown) {
            throw new AssetException(name + ":1 declares the encoding " + TypedText.quote(declared)
                    + ", which is not known. Save the file as UTF-8.");
        }
    }

    private Xml element(XMLStreamReader in, int depth) throws XMLStreamException, AssetException {
        elements.spend(1, name);
        attributeCount.spend(in.getAttributeCount(), name);
        if (depth > MAX_DEPTH) {
            throw new AssetException(name + " is nested more than " + MAX_DEPTH + " deep, which is the limit.");
        }
        String tag = in.getLocalName();
        Map<String, String> attributes = new TreeMap<>();
        for (int i = 0; i < in.getAttributeCount(); i++) {
            String value = in.getAttributeValue(i);
            int slot = value.hashCode() & (recent.length - 1);
            recent[slot] = value.equals(recent[slot]) ? recent[slot] : value;
            attributes.put(in.getAttributeLocalName(i), recent[slot]);
        }
        List<Xml> children = new ArrayList<>();
        var text = new StringBuilder();
        while (in.next() != XMLStreamConstants.END_ELEMENT) {
            if (in.isStartElement()) {
                children.add(element(in, depth + 1));
            } else if (in.isCharacters()) {
                text.append(in.getText());
            }
        }
        return new Xml(tag, Map.copyOf(attributes), List.copyOf(children), text.length() == 0 ? "" : text.toString());
    }
}
