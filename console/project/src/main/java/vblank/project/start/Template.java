package vblank.project.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import vblank.cartridge.rom.Cover;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Manifest;
import vblank.cartridge.rom.ManifestFile;
import vblank.cartridge.source.Cartridges;
import vblank.host.files.DataFolder;
import vblank.host.files.NewFolder;
import vblank.project.documents.GameFolder;
import vblank.project.documents.PropertiesText;

/**
 * Something to start a game from, as the New game page shows it.
 *
 * @param name as {@code vblank new --from} takes it
 */
public record Template(String name, String title, String about, Cover cover) {
    public static List<Template> all() throws IOException {
        List<Template> all = new ArrayList<>(List.of(
                own("starter", "Star catcher", "A small game in one file. Start here."),
                own("empty", "Empty", "A square that moves, and no more."),
                own("top-down", "Top-down", "A map, a menu and dialogue."),
                own("platformer", "Platformer", "Run and jump, for one or two.")));
        for (Manifest game : Cartridges.builtIn()) {
            all.add(new Template(game.id(), game.title(), "Your own copy, to change.", game.cover()));
        }
        return all;
    }

    private static Template own(String name, String title, String about) throws IOException {
        return new Template(name, title, about, new Cover(Scaffold.resource(name + "/" + Cover.FILE)));
    }

    /** Where new games go unless their author says otherwise. */
    public static Path usualFolder() {
        return System.getenv().getOrDefault("VBLANK_HOME", "").isBlank()
                ? Path.of(System.getProperty("user.home"), "vblank-games")
                : DataFolder.locate().resolve("games");
    }

    /** The new folder that a game of this title would get among the others. */
    public static Path folderFor(String title, Path games) {
        return GameFolder.freeName(
                games.resolve(GameName.of(title, word -> false).stem()), path -> false);
    }

    /** Makes a project, and gives its folder. */
    public Path start(String gameTitle, Path games) throws IOException, LoadException {
        Path folder = folderFor(gameTitle, games);
        var files = Scaffold.of(gameTitle, name).files();
        files.computeIfPresent(
                ManifestFile.NAME,
                (file, bytes) -> PropertiesText.with(new String(bytes, UTF_8), "title", gameTitle.strip())
                        .getBytes(UTF_8));
        NewFolder.write(folder, files);
        return folder;
    }
}
