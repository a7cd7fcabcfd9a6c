package vblank.cartridge.source;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rewrite.Code;
import vblank.cartridge.rom.Cover;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.Limits;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.ManifestFile;
import vblank.cartridge.rom.PackedAssets;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.rom.RomFile;

/** Loads a path in any of its forms. It keeps its compiler warm between loads, and belongs to one thread. */
final class Loader implements AutoCloseable {
    /** The forms that a cartridge takes on disk. */
    enum Form {
        PROJECT,
        LONE_FILE,
        ROM;

        static Form of(Path path) {
            if (Files.isDirectory(path)) {
                return PROJECT;
            }
            return Names.ending(Disk.name(path)).equals(".java") ? LONE_FILE : ROM;
        }
    }

    private @Nullable IncrementalCompiler compiler;

    /**
     * A project's properties stand for the project, and so does the source of its main class, since a file chooser
     * picks files more readily than folders.
     */
    static Path cartridgeAt(Path path) {
        if (!Files.isRegularFile(path)) {
            return path;
        }
        Path file = path.toAbsolutePath().normalize();
        if (Disk.name(path).equalsIgnoreCase(ManifestFile.NAME)) {
            return Objects.requireNonNull(file.getParent());
        }
        for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
            if (file.startsWith(folder.resolve("src/main/java")) && isMainOf(folder, file)) {
                return folder;
            }
        }
        return path;
    }

    private static boolean isMainOf(Path project, Path file) {
        try {
            byte[] properties = Disk.read(project.resolve(ManifestFile.NAME), Limits.MAX_TEXT_BYTES);
            String main =
                    ManifestFile.parse(properties, ManifestFile.NAME).main().orElse("");
            return ("." + main + ".java").endsWith("." + Disk.name(file));
        } catch (LoadException noProject) {
            return false;
        }
    }

    static String text(Path source) throws LoadException {
        return TypedText.decode(Disk.read(source, Limits.MAX_TEXT_BYTES));
    }

    Rom load(Path path) throws LoadException {
        return switch (Form.of(path)) {
            case PROJECT -> project(path);
            case LONE_FILE -> loneFile(path);
            case ROM -> RomFile.open(path).load();
        };
    }

    @Override
    public void close() {
        if (compiler != null) {
            compiler.close();
        }
    }

    private Rom loneFile(Path file) throws LoadException {
        String name = Disk.name(file);
        String text = text(file);
        var libraries = new Libraries(new TreeMap<>());
        var compiled = compiler(file).compile(Map.of(name, text), Map.of());
        List<String> found = cartridges(Libraries.gameIn(compiled), name);
        List<String> namesakes = called(Names.stem(name), found);
        List<String> outermost =
                found.stream().filter(type -> !type.contains("$")).toList();
        String main = only(
                !namesakes.isEmpty() ? namesakes : !outermost.isEmpty() ? outermost : found,
                name,
                "Name the file after the one to play.");
        return libraries.link(ManifestFile.EMPTY.inferred(main, Cover.NONE), compiled, new LooseAssets(file, text));
    }

    private Rom project(Path folder) throws LoadException {
        Project project = Project.scan(folder);
        if (project.sources().isEmpty()) {
            throw LoadException.unreadable(
                    folder + " is not a cartridge project: it has no .java file in src/main/java."
                            + " Start one with vblank new.");
        }
        long size = 0;
        for (Path file : project.files()) {
            Disk.checkInside(file, folder);
            size += Disk.size(file);
        }
        Limits.check(folder, project.files().size(), size);

        ManifestFile properties = project.manifest();
        Cover cover = project.cover().isPresent()
                ? new Cover(Disk.read(project.cover().get(), Limits.MAX_BYTES))
                : Cover.NONE;
        Map<String, byte[]> assets = new TreeMap<>();
        for (var asset : project.assets().entrySet()) {
            assets.put(asset.getKey(), Disk.read(asset.getValue(), Limits.MAX_BYTES));
        }
        Map<String, String> sources = new TreeMap<>();
        for (var source : project.sources().entrySet()) {
            sources.put(source.getKey(), text(source.getValue()));
        }
        var packed = new PackedAssets(assets);
        var libraries = new Libraries(project.jars());
        var compiled = compiler(folder).compile(sources, libraries.inJars());
        String main = main(properties, Libraries.gameIn(compiled), folder);
        return libraries.link(properties.inferred(main, cover), compiled, packed);
    }

    private static String main(ManifestFile properties, Map<String, byte[]> classes, Path folder) throws LoadException {
        String asked = properties.main().orElse("");
        if (classes.containsKey(asked)) {
            return asked;
        }
        List<String> found = cartridges(classes, folder);
        if (asked.isEmpty()) {
            return only(found, folder, "Choose one with a main= line in " + ManifestFile.NAME + ".");
        }
        List<String> namesakes = called(asked, found);
        if (namesakes.size() != 1) {
            throw LoadException.refused(ManifestFile.NAME + " gives " + TypedText.quote(asked)
                    + " as main, but no one class has that name. Write main=" + String.join(" or main=", found) + ".");
        }
        return namesakes.get(0);
    }

    private static List<String> cartridges(Map<String, byte[]> classes, Object where) throws LoadException {
        List<String> found = Code.cartridges(classes);
        if (found.isEmpty()) {
            throw LoadException.refused(where + " has no class that implements Cartridge. Start from:\n"
                    + "import vblank.api.*;\npublic class Game implements Cartridge { ... }");
        }
        return found;
    }

    private static List<String> called(String name, List<String> classes) {
        return classes.stream()
                .filter(type -> Names.key("." + type.replace('$', '.')).endsWith(Names.key("." + name)))
                .toList();
    }

    private static String only(List<String> classes, Object where, String advice) throws LoadException {
        if (classes.size() > 1) {
            throw LoadException.refused(
                    where + " has several cartridges: " + String.join(", ", classes) + ". " + advice);
        }
        return classes.get(0);
    }

    private IncrementalCompiler compiler(Path cartridge) throws LoadException {
        if (compiler == null) {
            // Asked of the modules, because a trimmed runtime lacks even the classes that would say there is no javac.
            if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
                throw LoadException.unreadable(
                        cartridge + " is source, and the Java at " + System.getProperty("java.home")
                                + " has no compiler. Install a JDK, 17 or newer, or play a .rom file.");
            }
            compiler = new IncrementalCompiler();
        }
        return compiler;
    }
}
