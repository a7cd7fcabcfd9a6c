package vblank.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.objectweb.asm.Type;
import vblank.api.Button;
import vblank.api.MouseButton;
import vblank.cartridge.rom.Manifest;
import vblank.cartridge.rom.Rom;

/** Fills in page.html, so that one file holds the player, the code and the assets. */
final class HtmlPage {
    private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");
    private static final String SCRIPTS = "cartridge.js speaker.js screen.js player.js storage.js save-file.js save.js"
            + " save-panel.js input.js keys.js text-field.js pointers.js gamepads.js buttons.js guest.js main.js";

    private HtmlPage() {}

    static String of(Rom rom, Map<String, byte[]> files, boolean controls, boolean hasDecoder) throws IOException {
        Manifest manifest = rom.manifest();
        StringBuilder packed = new StringBuilder();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            packed.append("<script type=\"application/gzip\" data-name=\"%s\">%s</script>\n"
                    .formatted(escaped(file.getKey()), base64(gzip(file.getValue()))));
        }
        Map<String, String> fillings = new HashMap<>();
        fillings.put("id", escaped(manifest.id()));
        fillings.put("idIsChosen", String.valueOf(manifest.idIsChosen()));
        fillings.put("readsPad", String.valueOf(names(rom, Button.class) || !names(rom, MouseButton.class)));
        fillings.put("title", escaped(manifest.title()));
        fillings.put("description", escaped(manifest.description()));
        fillings.put("hint", escaped(manifest.controls()));
        fillings.put(
                "credits",
                manifest.credits().entrySet().stream()
                        .map(credit -> escaped(credit.getKey() + ": " + credit.getValue()))
                        .collect(Collectors.joining("<br>")));
        fillings.put("players", String.valueOf(manifest.players()));
        fillings.put("icon", base64(manifest.cover().png()));
        fillings.put("controls", controls ? text("/vblank/web/controls.html") : "");
        fillings.put(
                "notices",
                escaped(joined("THIRD-PARTY.txt" + (hasDecoder ? " LGPL-3.txt GPL-3.txt" : ""), "/META-INF/")));
        fillings.put("style", joined("player.css touch.css", "/vblank/web/"));
        fillings.put("files", packed.toString());
        fillings.put("runtime", text("/org/teavm/backend/wasm/wasm-gc-runtime.min.js"));
        fillings.put("player", joined(SCRIPTS, "/vblank/web/"));
        return BLANK.matcher(text("/vblank/web/page.html"))
                .replaceAll(blank -> Matcher.quoteReplacement(Objects.requireNonNull(fillings.get(blank.group(1)))));
    }

    /** Whether any of the game's classes refers to this one. */
    private static boolean names(Rom rom, Class<?> type) {
        return rom.code().classFiles().values().stream()
                .anyMatch(file -> new String(file, ISO_8859_1).contains(Type.getInternalName(type)));
    }

    private static String joined(String names, String folder) {
        return Stream.of(names.split(" ")).map(name -> text(folder + name)).collect(Collectors.joining("\n"));
    }

    static String text(String resource) {
        try (InputStream in = Objects.requireNonNull(HtmlPage.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }

    private static String base64(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }
}
