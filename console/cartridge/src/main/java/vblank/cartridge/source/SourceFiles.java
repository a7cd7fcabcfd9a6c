package vblank.cartridge.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.LoadException;

/** The text of a cartridge's Java files, to show beside what is known of their lines. */
public final class SourceFiles {
    private final Map<String, String> texts = new TreeMap<>();

    /**
     * Reads them. A ROM file has none.
     *
     * @param path where the cartridge is; empty for the built-in game with this id
     */
    public SourceFiles(Optional<Path> path, String id) throws LoadException {
        Path cartridge = path.map(Loader::cartridgeAt).orElse(null);
        if (cartridge == null) {
            if (Cartridges.BUILT_IN.contains(id) && !Cartridges.isPacked()) {
                Cartridges.source(id).forEach((name, bytes) -> {
                    if (name.endsWith(".java")) {
                        texts.put(name, TypedText.decode(bytes));
                    }
                });
            }
        } else if (Loader.Form.of(cartridge) == Loader.Form.LONE_FILE) {
            texts.put(Disk.name(cartridge), Loader.text(cartridge));
        } else if (Loader.Form.of(cartridge) == Loader.Form.PROJECT) {
            for (var file : Project.scan(cartridge).sources().entrySet()) {
                texts.put(file.getKey(), Loader.text(file.getValue()));
            }
        }
    }

    /** A file by its path below the source folder, or by its name alone if it is not in its package's folder. */
    public Optional<String> text(String path) {
        return find(path).map(texts::get);
    }

    public List<String> paths() {
        return List.copyOf(texts.keySet());
    }

    /** Which of the {@link #paths} a file has. */
    public Optional<String> find(String path) {
        return endingIn(path).or(() -> endingIn(path.substring(path.lastIndexOf('/') + 1)));
    }

    private Optional<String> endingIn(String ending) {
        return texts.keySet().stream()
                .filter(file -> ("/" + file).endsWith("/" + ending))
                .findFirst();
    }
}
