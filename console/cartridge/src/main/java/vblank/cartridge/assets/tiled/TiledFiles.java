package vblank.cartridge.assets.tiled;

import java.util.List;
import vblank.api.Json;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Memo;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.sprite.AssetFiles;

/** What several of Tiled's maps may share. Each file is read once. */
public final class TiledFiles {
    final AssetFiles files;
    final Memo<List<Object>, TiledTileSet> tileSets = new Memo<>();

    private final Memo<List<String>, TiledProject> projects = new Memo<>();
    private final Memo<String, Json> trees = new Memo<>();

    public TiledFiles(AssetFiles files) {
        this.files = files;
    }

    /** A JSON file, or an XML file of Tiled's in the same shape. */
    public Json tree(String name) throws AssetException {
        return trees.get(name, () -> TiledXml.orJson(files.read(name), name));
    }

    /** A map belongs to the projects in the nearest folder above it that has any, or else to all that there are. */
    TiledProject project(String map) throws AssetException {
        List<String> all = files.names().stream()
                .filter(name -> Names.ending(name).equals(TiledProject.ENDING))
                .toList();
        int most =
                all.stream().mapToInt(project -> nearness(project, map)).max().orElse(0);
        List<String> nearest =
                all.stream().filter(project -> nearness(project, map) == most).toList();
        return projects.get(nearest, () -> new TiledProject(this, nearest));
    }

    private static int nearness(String project, String map) {
        String folder = project.substring(0, project.lastIndexOf('/') + 1);
        return map.startsWith(folder) ? folder.length() : -1;
    }
}
