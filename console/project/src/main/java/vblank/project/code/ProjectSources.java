package vblank.project.code;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Libraries;
import vblank.cartridge.source.Project;
import vblank.project.code.CodeModel.Sources;
import vblank.project.documents.Documents;
import vblank.project.documents.GameFolder;

/** Gathers what {@link CodeModel} needs from a game's open documents. It belongs to the model's thread. */
public final class ProjectSources {
    private final GameFolder game;
    private final Documents documents;
    private SortedMap<String, Path> jars = new TreeMap<>();
    private Map<String, byte[]> libraries = Map.of();

    public ProjectSources(GameFolder game, Documents documents) {
        this.game = game;
        this.documents = documents;
    }

    /** The project, with this text in one of its files. */
    public Sources with(Path file, String text) throws IOException, LoadException {
        Map<Path, String> texts = new HashMap<>();
        for (Path source : game.sources()) {
            texts.put(source, documents.text(source));
        }
        texts.put(file, text);
        SortedMap<String, Path> now =
                game.isProject() ? Project.scan(game.folder()).jars() : jars;
        if (!now.equals(jars)) {
            libraries = new Libraries(now).inJars();
            jars = now;
        }
        List<String> assets = game.list().stream()
                .filter(each -> each.startsWith(game.assets()) && !GameFolder.isJava(each))
                .map(each -> game.assets().relativize(each).toString().replace('\\', '/'))
                .toList();
        return new Sources(texts, libraries, assets);
    }
}
