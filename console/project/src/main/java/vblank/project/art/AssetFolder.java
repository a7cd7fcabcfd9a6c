package vblank.project.art;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import vblank.api.Assets;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.AssetSource;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.cache.AssetCache;
import vblank.cartridge.assets.palette.Colours;
import vblank.cartridge.assets.picture.PictureFile;
import vblank.cartridge.assets.sprite.AssetFiles;
import vblank.machine.model.CartridgeFault;

/**
 * A project's assets, as the editors read them.
 *
 * @param chosenPalette the file that cartridge.properties names as the palette, or nothing
 */
public record AssetFolder(AssetSource source, String chosenPalette) {
    public static final List<String> LEVELS = List.of(".tmx", ".tmj", ".ldtk");

    /** The endings that the game chooses between when a name has none. */
    private static final List<List<String>> FAMILIES =
            List.of(PictureFile.ENDINGS, LEVELS, List.of(".sfx", ".tune", ".wav", ".ogg"));

    private static final String STEP =
            "(?!(con|prn|aux|nul|com\\d|lpt\\d)(/|$))[\\p{L}\\p{N}]([\\p{L}\\p{N} _-]{0,60}[\\p{L}\\p{N}])?";

    public List<String> names() {
        return source.names();
    }

    public byte[] read(String name) throws AssetException {
        return source.read(name);
    }

    /** As it will be once these files are written. */
    public AssetFolder with(Map<String, byte[]> files) {
        List<String> names = Stream.concat(names().stream(), files.keySet().stream())
                .distinct()
                .sorted()
                .toList();
        var changed = new AssetSource() {
            @Override
            public List<String> names() {
                return names;
            }

            @Override
            public byte[] read(String name) throws AssetException {
                byte[] file = files.get(name);
                return file != null ? file : source.read(name);
            }

            @Override
            public String place() {
                return source.place();
            }
        };
        return new AssetFolder(changed, chosenPalette);
    }

    /** The file of this name, in whatever case it is written. */
    public Optional<String> find(String name) {
        return names().stream()
                .filter(file -> Names.key(file).equals(Names.key(name)))
                .findFirst();
    }

    /** The file that another refers to by a path. */
    public String beside(String from, String path) throws AssetException {
        return new AssetFiles(source, Colours.DEFAULT).beside(from, path);
    }

    public Colours colours() throws AssetException {
        return Colours.of(source, chosenPalette);
    }

    /** Loads something just as the game does. */
    public <T> T load(Function<Assets, T> call) throws AssetException {
        return load(call, colours());
    }

    /** Loads something that a damaged palette makes no difference to. */
    public <T> T loadSound(Function<Assets, T> call) throws AssetException {
        return load(call, Colours.DEFAULT);
    }

    private <T> T load(Function<Assets, T> call, Colours colours) throws AssetException {
        try {
            return call.apply(new AssetCache(source, colours));
        } catch (CartridgeFault fault) {
            throw new AssetException(String.valueOf(fault.getMessage()));
        }
    }

    /** What the game calls a file. That has its ending only if another file would answer as well. */
    public String gameName(String file) {
        return rivals(file).size() > 1 ? file : Names.stem(file);
    }

    /** The name that was typed for a new file, with no ending. It is refused if it is taken, or would not work on every computer. */
    public String newStem(String typed, String ending) throws AssetException {
        String stem = Names.tidy(Names.ending(typed).equals(ending) ? Names.stem(typed) : typed);
        if (!stem.matches("(?i)" + STEP + "(/" + STEP + "){0,3}") || Colours.isPalette(stem + ending)) {
            throw new AssetException("Choose another name, of letters, digits, - and _.");
        }
        Optional<String> taken = rivals(stem + ending).stream()
                .findFirst()
                .or(() -> find(stem + ".json").filter(json -> ending.equals(".png")));
        if (taken.isPresent()) throw new AssetException("There is a " + taken.get() + " already.");
        return stem;
    }

    private List<String> rivals(String file) {
        return FAMILIES.stream()
                .filter(family -> family.contains(Names.ending(file)))
                .flatMap(List::stream)
                .flatMap(ending -> find(Names.stem(file) + ending).stream())
                .toList();
    }

    /** This name, with a number after it if a file has it already, whatever its ending. */
    public String freeStem(String stem) {
        List<String> taken =
                names().stream().map(file -> Names.stem(Names.key(file))).toList();
        String free = stem;
        for (int number = 2; taken.contains(Names.key(free)); number++) free = stem + number;
        return free;
    }

    /** How one file names another: by the path from its own folder. */
    public static String path(String from, String to) {
        String folder = from.substring(0, from.lastIndexOf('/') + 1);
        return to.startsWith(folder) ? to.substring(folder.length()) : folder.replaceAll("[^/]+", "..") + to;
    }

    /** A string as Java source. */
    public static String literal(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
