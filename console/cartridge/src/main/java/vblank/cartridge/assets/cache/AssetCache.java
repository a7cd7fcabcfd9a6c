package vblank.cartridge.assets.cache;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vblank.api.AnimationFrame;
import vblank.api.Assets;
import vblank.api.Font;
import vblank.api.Json;
import vblank.api.Level;
import vblank.api.Sound;
import vblank.api.Sprite;
import vblank.api.Tune;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.AssetSource;
import vblank.cartridge.assets.Memo;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.assets.audio.AudioFile;
import vblank.cartridge.assets.font.FontFile;
import vblank.cartridge.assets.ldtk.LdtkLevel;
import vblank.cartridge.assets.ldtk.LdtkTiles;
import vblank.cartridge.assets.palette.Colours;
import vblank.cartridge.assets.picture.PictureFile;
import vblank.cartridge.assets.sprite.AssetFiles;
import vblank.cartridge.assets.sprite.Flipbook;
import vblank.cartridge.assets.tiled.TiledFiles;
import vblank.cartridge.assets.tiled.TiledMap;
import vblank.machine.model.CartridgeFault;

/** One machine's view of a cartridge's files: each is found and decoded once. Only the CPU thread uses it. */
public final class AssetCache implements Assets {
    private static final int MOST_SPELLINGS = 10_000;
    private static final int MOST_LISTED = 8;
    private static final String ANY = "*";

    private final AssetSource source;
    private final AssetFiles files;
    private final TiledFiles tiled;
    private final LdtkTiles ldtk;
    private final Kind<Sprite> sprites;
    private final Kind<Sound> sounds;
    private final Kind<Tune> tunes;
    private final Kind<String> texts;
    private final Kind<byte[]> raw;
    private final Kind<Json> trees;
    private final Kind<Font> fonts;
    private final Kind<Flipbook> flipbooks;
    private final Kind<Level> levels;

    public AssetCache(AssetSource source, Colours colours) {
        this(source, colours, file -> {});
    }

    /** The listener hears of each file that is read as text. */
    public AssetCache(AssetSource source, Colours colours, Consumer<String> readAsText) {
        this.source = source;
        files = new AssetFiles(source, colours);
        tiled = new TiledFiles(files);
        ldtk = new LdtkTiles(files);
        String unplayable = String.join(" ", AudioFile.UNSUPPORTED);
        sprites = new Kind<>(
                "picture",
                (file, part) -> files.sprite(PictureFile.read(source.read(file), file), file),
                ".png",
                ".aseprite .ase",
                ".gif .bmp",
                ".jpg .jpeg .tga");
        sounds = new Kind<>(
                "sound",
                (file, part) -> AudioFile.sound(source.read(file), file),
                ".wav",
                ".ogg .oga",
                ".sfx",
                unplayable);
        tunes = new Kind<>(
                "music",
                (file, part) -> AudioFile.music(source.read(file), file),
                ".ogg .oga",
                ".wav",
                ".tune",
                unplayable);
        texts = new Kind<>(
                "text file",
                (file, part) -> {
                    readAsText.accept(file);
                    return TypedText.decode(source.read(file));
                },
                ".txt .csv .json .map .tmx .hex .gpl",
                ANY);
        raw = new Kind<>("file", (file, part) -> source.read(file), ANY);
        trees = new Kind<>("JSON file", (file, part) -> files.json(file), ".json", ".ldtk .tmj .tsj");
        fonts = new Kind<>(
                "font",
                (file, part) -> FontFile.read(files, file),
                ".fnt",
                String.join(" ", PictureFile.ENDINGS),
                ".xml .ttf .otf");
        flipbooks = new Kind<>("animation", (file, part) -> Flipbook.read(files, file), ".aseprite .ase", ".json");
        levels = new Kind<>("level", this::readLevel, ".tmx .ldtk", ".tmj", ".json");
    }

    @Override
    public Sprite sprite(String name) {
        return sprites.get(name, null);
    }

    @Override
    public Sound sound(String name) {
        return sounds.get(name, null);
    }

    @Override
    public String text(String name) {
        return texts.get(name, null);
    }

    @Override
    public List<AnimationFrame> frames(String name) {
        return flipbooks.get(name, null).frames();
    }

    @Override
    public List<AnimationFrame> frames(String name, String tag) {
        Flipbook flipbook = flipbooks.get(name, null);
        return orFault(flipbook.name(), () -> flipbook.play(String.valueOf(tag)));
    }

    @Override
    public Level level(String name) {
        return levels.get(name, null).copy();
    }

    @Override
    public Level level(String name, String id) {
        return levels.get(name, String.valueOf(id)).copy();
    }

    @Override
    public Font font(String name) {
        return fonts.get(name, null);
    }

    @Override
    public Tune music(String name) {
        return tunes.get(name, null);
    }

    @Override
    public Json json(String name) {
        return trees.get(name, null);
    }

    @Override
    public byte[] bytes(String name) {
        return raw.get(name, null).clone();
    }

    private Level readLevel(String file, @Nullable String id) throws AssetException {
        Json root = tiled.tree(file);
        if (root.value() instanceof Map && root.has("defs")) {
            return new LdtkLevel(ldtk, root, file).read(id);
        }
        if (!(root.value() instanceof Map) || !root.has("orientation")) {
            throw new AssetException(
                    file + " is neither a Tiled map nor an LDtk project. Ask for a .tmx, .tmj or .ldtk file.");
        }
        if (id != null) {
            throw new AssetException(file + " is a Tiled map, which holds one level. Ask for it with no id.");
        }
        return new TiledMap(tiled, root, file).read();
    }

    /** The API's types refuse an impossible value without knowing which file it came from. */
    private static <T> T orFault(String file, Memo.Maker<T> reader) {
        try {
            return reader.make();
        } catch (AssetException | IllegalArgumentException e) {
            String message = String.valueOf(e.getMessage());
            throw new CartridgeFault(message.contains(file) ? message : file + ": " + message);
        }
    }

    private interface Decoder<T> {
        T decode(String file, @Nullable String part) throws AssetException;
    }

    private final class Kind<T> {
        private final String noun;
        private final Decoder<T> decoder;
        private final List<String> endings;
        private final Map<String, String> fileBySpelling = new HashMap<>();
        private final Memo<List<@Nullable String>, T> decoded = new Memo<>();

        /** For a name with no ending, each group of endings is tried in turn. */
        Kind(String noun, Decoder<T> decoder, String... endings) {
            this.noun = noun;
            this.decoder = decoder;
            this.endings = List.of(endings);
        }

        T get(String name, @Nullable String part) {
            String known = fileBySpelling.get(name);
            String file = known != null ? known : find(name);
            if (fileBySpelling.size() < MOST_SPELLINGS) {
                fileBySpelling.put(name, file);
            }
            return orFault(file, () -> decoded.get(Arrays.asList(file, part), () -> decoder.decode(file, part)));
        }

        private String find(String name) {
            if (name == null) {
                throw new CartridgeFault("The name of a " + noun + " is null.");
            }
            String key = Names.key(Names.beside("", name.strip()));
            if (Names.escapes(key)) {
                throw new CartridgeFault(TypedText.quote(name) + " is outside the cartridge. Put the file "
                        + source.place() + " and ask for it by its name there.");
            }
            List<String> found = matching(key);
            if (found.isEmpty() && key.startsWith("assets/")) {
                found = matching(key.substring("assets/".length()));
            }
            if (found.isEmpty()) {
                throw missing(name);
            }
            if (found.size() > 1) {
                throw new CartridgeFault(TypedText.quote(name) + " could be " + String.join(" or ", found)
                        + ". Give its ending, or rename one.");
            }
            return found.get(0);
        }

        private List<String> matching(String key) {
            List<String> found = source.names().stream()
                    .filter(file -> Names.key(file).equals(key))
                    .toList();
            for (int group = 0; found.isEmpty() && group < endings.size(); group++) {
                found = having(endings.get(group)).stream()
                        .filter(file -> Names.stem(Names.key(file)).equals(key))
                        .toList();
            }
            return found;
        }

        private List<String> having(String group) {
            List<String> wanted = List.of(group.split(" ", -1));
            List<String> neverText = equals(texts) ? List.of(".png", ".wav") : List.of();
            return source.names().stream()
                    .filter(file -> group.equals(ANY)
                            ? !neverText.contains(Names.ending(file))
                            : wanted.contains(Names.ending(file)))
                    .toList();
        }

        private CartridgeFault missing(String name) {
            String advice = Names.didYouMean(name, source.names());
            List<String> others = endings.stream()
                    .flatMap(group -> having(group).stream())
                    .distinct()
                    .toList();
            if (advice.isEmpty() && !others.isEmpty() && others.size() <= MOST_LISTED) {
                advice = " There is only " + String.join(", ", others) + ".";
            }
            return new CartridgeFault(
                    "There is no " + noun + " called " + TypedText.quote(name) + " " + source.place() + "." + advice);
        }
    }
}
