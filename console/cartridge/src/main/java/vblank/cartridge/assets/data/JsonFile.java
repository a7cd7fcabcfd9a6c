package vblank.cartridge.assets.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vblank.api.Json;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Budget;
import vblank.cartridge.assets.TypedText;

/** Reads JSON with Jackson. */
public final class JsonFile {
    private static final int MAX_DEPTH = 64;

    /** A large layer in Base64 is longer than Jackson allows a string to be. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final String name;
    private final JsonParser parser;
    private final Budget values =
            new Budget(1 << 22, "there are more than 4,194,304 values, which is the limit. Split the file.");

    private JsonFile(String name, JsonParser parser) {
        this.name = name;
        this.parser = parser;
    }

    public static Json parse(byte[] file, String name) throws AssetException {
        try (JsonParser parser = FACTORY.createParser(TypedText.decode(file))) {
            if (parser.nextToken() == null) {
                throw new AssetException(name + " is empty.");
            }
            Json root = Json.of(name, new JsonFile(name, parser).value(0));
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "there is more after the end");
            }
            return root;
        } catch (JsonProcessingException e) {
            JsonLocation place = e.getLocation();
            String why = e.getOriginalMessage()
                    .replaceFirst("(?s)( \\((start marker|for \\w+ starting|not recog)|[:,] (enable|from) `).*", "");
            throw new AssetException(
                    name + (place == null ? "" : ":" + place.getLineNr()) + " is not valid JSON: " + why + ".");
        } catch (IOException e) {
            throw AssetException.damaged(name, "it is not JSON");
        }
    }

    /** Each container becomes Json as soon as it is whole, so that the tree is never in memory twice. */
    private @Nullable Object value(int depth) throws IOException, AssetException {
        values.spend(1, name);
        if (depth == MAX_DEPTH && parser.currentToken().isStructStart()) {
            throw new AssetException(name + " is nested more than " + MAX_DEPTH + " deep, which is the limit.");
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                Map<String, @Nullable Object> members = new LinkedHashMap<>();
                while (parser.nextToken() != JsonToken.END_OBJECT) {
                    String key = parser.currentName();
                    if (parser.nextToken() == JsonToken.START_OBJECT && members.containsKey(key)) {
                        throw new AssetException(
                                name + ":" + parser.currentLocation().getLineNr() + " has a second" + " object called "
                                        + TypedText.quote(key) + ", which would hide the first. Rename one.");
                    }
                    members.put(key, value(depth + 1));
                }
                yield Json.of(name, members);
            }
            case START_ARRAY -> {
                List<@Nullable Object> elements = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    elements.add(value(depth + 1));
                }
                yield Json.of(name, elements);
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> {
                Number number = parser.getNumberValue();
                yield number instanceof Integer || number instanceof Long ? number : (Object) number.doubleValue();
            }
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_STRING -> parser.getText();
            default -> null;
        };
    }
}
