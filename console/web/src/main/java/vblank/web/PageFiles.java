package vblank.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The files that the exporter packs into a page. */
public final class PageFiles {
    public static final String ASSETS = "assets/";
    public static final String ASSET_NAMES = "asset-names";
    public static final String MAIN_CLASS = "main-class";
    public static final String OWNS_LOOP = "owns-loop";
    public static final String PALETTE = "palette";

    /** The cartridge's id and settings, as the header of an input script. */
    public static final String WISHES = "wishes";

    /** A line for each of the cartridge's methods: class, name and source file, with tabs between. */
    public static final String METHODS = "methods";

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

    static List<String> lines(String name) {
        return text(name).lines().toList();
    }
}
