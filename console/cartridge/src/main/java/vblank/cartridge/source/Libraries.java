package vblank.cartridge.source;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.assets.Names;
import vblank.cartridge.rewrite.Library;
import vblank.cartridge.rewrite.Linker;
import vblank.cartridge.rewrite.RefusedException;
import vblank.cartridge.rom.AssetStore;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Manifest;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.rom.Zip;

/** What a game can use beside the API: {@code vblank.parts}, and the jars and source in its project's {@code lib}. */
public final class Libraries {
    static final String FOLDER = "lib/";
    private static final List<String> BUILT_IN = List.of("vblank.parts", "vblank.cartridge.backport");

    private final List<Library> jars = new ArrayList<>();
    private final Map<String, byte[]> inJars = new TreeMap<>();

    /** Reads jars, given by the names that messages show. None stays open, so that Windows lets them be replaced. */
    public Libraries(SortedMap<String, Path> files) throws LoadException {
        for (var jar : files.entrySet()) {
            Map<String, byte[]> classes = new TreeMap<>();
            Zip.read(jar.getValue()).forEach((entry, bytes) -> {
                // No class has a hyphen in its name: this passes over META-INF and module-info.
                if (entry.endsWith(".class") && !entry.contains("-")) {
                    classes.put(Names.stem(entry).replace('/', '.'), bytes);
                }
            });
            jars.add(new Library(jar.getKey(), classes::get));
            classes.forEach(inJars::putIfAbsent);
        }
    }

    /** The class files to compile against, by binary name. */
    public Map<String, byte[]> inJars() {
        return inJars;
    }

    /** Of what {@link SourceCompiler} made, the classes that are not from {@code lib}. */
    public static Map<String, byte[]> gameIn(Map<String, Map<String, byte[]>> bySource) {
        Map<String, byte[]> game = new TreeMap<>();
        bySource.forEach((source, classes) -> game.putAll(source.startsWith(FOLDER) ? Map.of() : classes));
        return game;
    }

    /** The ROM of what {@link SourceCompiler} made, with the library code that the game reaches. */
    public Rom link(Manifest manifest, Map<String, Map<String, byte[]>> bySource, AssetStore assets)
            throws LoadException {
        List<Library> all = new ArrayList<>();
        bySource.forEach((source, classes) -> all.add(new Library(source, classes::get)));
        BUILT_IN.forEach(inPackage -> all.add(new Library(inPackage, name -> builtIn(inPackage, name))));
        all.addAll(jars);
        Linker linker;
        try {
            linker = new Linker(gameIn(bySource), all);
        } catch (RefusedException e) {
            throw LoadException.refused(e);
        }
        try {
            return new Rom(manifest, linker.classes(), assets);
        } catch (LoadException e) {
            throw e.getCause() instanceof RefusedException refusal ? LoadException.refused(linker.explain(refusal)) : e;
        }
    }

    private static byte @Nullable [] builtIn(String inPackage, String name) {
        if (!name.startsWith(inPackage + ".")) {
            return null;
        }
        try (InputStream in = Libraries.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
