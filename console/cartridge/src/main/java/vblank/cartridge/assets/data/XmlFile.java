package vblank.cartridge.assets.data;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    private XmlFile() {}

    public static Xml parse(String text, String name) throws AssetException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // The parser passes over such a declaration, but prints to the terminal if it is broken.
        int doctype = text.indexOf("<!DOCTYPE");
        if (doctype >= 0
                && text.substring(doctype, Math.max(doctype, text.indexOf('>', doctype)))
                        .contains("[")) {
            throw new AssetException(name + " declares XML entities, which are not allowed. Remove its DOCTYPE.");
        }
        try {
            XMLStreamReader in = factory.createXMLStreamReader(new StringReader(TypedText.strip(text)));
            while (!in.isStartElement()) {
                in.next();
            }
            var elements = new Budget(
                    1 << 20, "there are more than 1,048,576 XML elements, which is the limit. Save its layers as CSV.");
            Xml root = element(in, 0, elements, name);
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

    private static Xml element(XMLStreamReader in, int depth, Budget elements, String name)
            throws XMLStreamException, AssetException {
        elements.spend(1, name);
        if (depth > MAX_DEPTH) {
            throw new AssetException(name + " is nested more than " + MAX_DEPTH + " deep, which is the limit.");
        }
        String tag = in.getLocalName();
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < in.getAttributeCount(); i++) {
            attributes.put(in.getAttributeLocalName(i), in.getAttributeValue(i));
        }
        List<Xml> children = new ArrayList<>();
        var text = new StringBuilder();
        while (in.next() != XMLStreamConstants.END_ELEMENT) {
            if (in.isStartElement()) {
                children.add(element(in, depth + 1, elements, name));
            } else if (in.isCharacters()) {
                text.append(in.getText());
            }
        }
        return new Xml(tag, attributes, children, text.toString());
    }
}
