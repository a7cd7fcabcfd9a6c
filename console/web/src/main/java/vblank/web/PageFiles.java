package vblank.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The files that the exporter packs into a page. */
public final class PageFiles {
    public static final String ASSETS = "assets/";
    public static final String ASSET_NAMES = "asset-names";
    public static final String OWNS_LOOP = "owns-loop";
    public static final String PALETTE = "palette";

    /** The cartridge's id and settings, as the header of an input script. */
    public static final String WISHES = "wishes";

    /** The machine options that the page was built with, as an input script. */
    public static final String OPTIONS = "options";

    /** A line for each of the cartridge's methods: class, name and source file, with tabs between. */
    public static final String METHODS = "methods";

    /** A line for each message that a NullPointerException in the cartridge can have. */
    public static final String NULL_MESSAGES = "null-messages";

    private static final Map<String, List<String>> LINES = new HashMap<>();
    private static @Nullable Browser browser;

    private PageFiles() {}

    static void open(Browser source) {
        browser = source;
    }

    public static byte[] bytes(String name) {
        return Objects.requireNonNull(Objects.requireNonNull(browser).file(name), name)
                .copyToJavaArray();
    }

    static String text(String name) {
        return new String(bytes(name), UTF_8);
    }

    public static List<String> lines(String name) {
        return LINES.computeIfAbsent(name, any -> text(name).lines().toList());
    }
}
