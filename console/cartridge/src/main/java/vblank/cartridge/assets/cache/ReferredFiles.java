package vblank.cartridge.assets.cache;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.assets.font.FontFile;
import vblank.cartridge.assets.tiled.TiledXml;

/** Finds the files that a map, a tile set, a template, a font or a sheet's JSON refers to, without reading those. */
public final class ReferredFiles {
    private static final Set<String> ENDINGS = Set.of(
            ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".tiled-project", ".ldtk", ".ldtkl", ".json", ".fnt", ".xml");
    private static final Set<String> KEYS =
            Set.of("source", "image", "template", "relPath", "bgRelPath", "externalRelPath", "objectTypesFile");

    private ReferredFiles() {}

    public static boolean mayBeIn(String name) {
        return ENDINGS.contains(Names.ending(name));
    }

    /** For each, the places to look in turn. A damaged file has none: it is a fault only if the game asks for it. */
    public static List<List<String>> in(byte[] file, String name) {
        Set<String> paths = new TreeSet<>();
        try {
            if (Names.ending(name).equals(".fnt") || TypedText.decode(file).contains("<font>")) {
                paths.addAll(new FontFile(file, name).pages());
            } else {
                collect(TiledXml.orJson(file, name).value(), paths);
            }
        } catch (AssetException | IllegalArgumentException damaged) {
            return List.of();
        }
        return paths.stream().map(path -> Names.places(name, path)).toList();
    }

    private static void collect(@Nullable Object tree, Set<String> paths) {
        if (tree instanceof List<?> list) {
            list.forEach(element -> collect(element, paths));
        } else if (tree instanceof Map<?, ?> map) {
            map.forEach((key, value) -> {
                if (value instanceof String path
                        && (KEYS.contains(key) || (key.equals("value") && "file".equals(map.get("type"))))) {
                    paths.add(path);
                }
                collect(value, paths);
            });
        }
    }
}
