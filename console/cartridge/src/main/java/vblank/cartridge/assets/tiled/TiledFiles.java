package vblank.cartridge.assets.tiled;

import vblank.api.Json;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Memo;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.assets.data.Xml;
import vblank.cartridge.assets.data.XmlFile;
import vblank.cartridge.assets.sprite.AssetFiles;

/** What several of Tiled's maps may share. Each file is read once. */
public final class TiledFiles {
    final Memo<String, TiledTileSet> tileSets = new Memo<>();

    private final AssetFiles files;
    private final Memo<String, Json> trees = new Memo<>();

    public TiledFiles(AssetFiles files) {
        this.files = files;
    }

    /** A JSON file, or an XML file of Tiled's in the same shape. */
    public Json tree(String name) throws AssetException {
        return trees.get(name, () -> {
            String text = TypedText.decode(files.read(name));
            return Xml.is(text) ? TiledXml.toJson(XmlFile.parse(text, name), name) : files.json(name);
        });
    }
}
