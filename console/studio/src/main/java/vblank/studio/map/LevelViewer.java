package vblank.studio.map;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vblank.api.Json;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.project.art.AssetFolder;
import vblank.project.map.LevelPicture;
import vblank.project.map.MapCopy;
import vblank.studio.Studio;
import vblank.studio.assets.AssetEditor;
import vblank.studio.assets.Icons;
import vblank.studio.assets.Look;
import vblank.studio.assets.Panels;
import vblank.studio.assets.Rows;

/** Shows a level that the editor cannot write: one of LDtk's, or an infinite map. */
final class LevelViewer extends AssetEditor {
    private LevelPicture picture;
    private List<String> levels = List.of();
    private int chosen;

    private final LevelView canvas = new LevelView() {
        @Override
        protected LevelPicture picture() {
            return picture;
        }
    };

    LevelViewer(Path path, Studio studio) throws AssetException {
        super(path, studio);
        picture = load();
        tools.add(canvas.zoomButtons(controls));
        layOut(
                canvas,
                canvas.pane,
                Panels.section(
                        "Levels",
                        Rows.of(
                                controls,
                                1,
                                () -> IntStream.range(0, levels.size())
                                        .mapToObj(i -> new Rows.Row(
                                                Icons.GRID,
                                                levels.get(i),
                                                Look.ink(),
                                                i == chosen,
                                                List.of(),
                                                () -> choose(i),
                                                () -> {}))
                                        .toList())));
    }

    @Override
    protected void read() throws AssetException {
        picture = load();
        canvas.revalidate();
    }

    @Override
    protected List<String> code() {
        return List.of("Level level = console.assets().level(" + literal()
                + (chosen == 0 ? "" : ", " + AssetFolder.literal(levels.get(chosen))) + ");");
    }

    @Override
    protected Optional<Banner> banner() {
        String what = isLdtk() ? "LDtk's files" : "an infinite map";
        return Optional.of(offerCopy(
                "The studio cannot write " + what + ".",
                ".tmx",
                (folder, stem) -> MapCopy.of(folder, picture.level(), stem)));
    }

    private boolean isLdtk() {
        return Names.ending(name).equals(".ldtk");
    }

    private void choose(int level) throws AssetException {
        chosen = level;
        read();
    }

    private LevelPicture load() throws AssetException {
        Json root = isLdtk() ? assets.folder().load(files -> files.json(name)) : Json.EMPTY;
        levels = Stream.concat(Stream.of(root), root.get("worlds").list().stream())
                .flatMap(world -> world.get("levels").list().stream())
                .map(level -> level.get("identifier").asString(""))
                .toList();
        chosen = chosen < levels.size() ? chosen : 0;
        return new LevelPicture(
                assets.folder().load(files -> chosen == 0 ? files.level(name) : files.level(name, levels.get(chosen))));
    }
}
