package vblank.project.code;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import vblank.cartridge.assets.Names;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.ManifestFile;
import vblank.project.documents.Documents;
import vblank.project.documents.GameFolder;
import vblank.project.documents.PropertiesText;

/** Makes, renames, adds and deletes a game's files. Each change is one step to undo, and none destroys a file. */
public final class FileChanges {
    private final GameFolder game;
    private final Documents documents;

    public FileChanges(GameFolder game, Documents documents) {
        this.game = game;
        this.documents = documents;
    }

    /** An empty class in the package of another source file. */
    public Path newClass(String typed, Path beside) throws IOException {
        String name = className(typed);
        Path file = beside.resolveSibling(name + ".java");
        if (documents.read(file).isPresent()) {
            throw new IOException("There is a " + Disk.name(file) + " already.");
        }
        String home = JavaText.packageOf(documents.text(beside));
        String text = (home.isEmpty() ? "" : "package " + home + ";\n\n") + "import vblank.api.*;\n\nclass " + name
                + " {\n    \n}\n";
        documents.edit("New class", Map.of(file, text.getBytes(StandardCharsets.UTF_8)));
        return file;
    }

    /** A class is renamed with its file, in all of these files that name it. A name with no ending keeps the old one. */
    public Path rename(Path file, String typed, List<Path> all) throws IOException {
        String old = Disk.name(file);
        String name = typed.strip();
        Map<Path, byte[]> edits = new HashMap<>();
        if (GameFolder.isJava(file)) {
            name = className(typed);
            for (Path other : all) {
                if (GameFolder.isJava(other)) {
                    edits.put(
                            other,
                            documents.encode(other, JavaText.rename(documents.text(other), Names.stem(old), name)));
                } else if (Disk.name(other).equalsIgnoreCase(ManifestFile.NAME)) {
                    String text = documents.text(other);
                    String main = JavaText.rename(PropertiesText.get(text, "main"), Names.stem(old), name);
                    edits.put(other, documents.encode(other, PropertiesText.with(text, "main", main)));
                }
            }
        } else if (!name.matches("[^.\\\\/:*?\"<>|\\p{Cc}][^\\\\/:*?\"<>|\\p{Cc}]{0,99}")) {
            throw new IOException(
                    "A file's name cannot be empty, start with a dot, or have any of \\ / : * ? \" < > |.");
        }
        Path to = file.resolveSibling(Names.ending(name).isEmpty() ? name + Names.ending(old) : name);
        documents.rename(file, to, edits);
        return to;
    }

    /** Moves a file to the project's {@code deleted} folder, which no build reads. */
    public Path delete(Path file) throws IOException {
        Path to = free(game.folder().resolve("deleted").resolve(Disk.name(file)));
        documents.rename(file, to, Map.of());
        return to;
    }

    /** Swaps what two files hold, as a file and its copy from a conflict. */
    public void exchange(Path file, Path copy) throws IOException {
        byte[] none = new byte[0];
        documents.edit(
                "Use my version",
                Map.of(
                        file,
                        documents.read(copy).orElse(none),
                        copy,
                        documents.read(file).orElse(none)));
    }

    /** Copies a file in: source beside another source file, and anything else to the assets. */
    public Path add(String name, byte[] bytes, Path beside) throws IOException {
        Path wanted = Names.ending(name).equals(".java")
                ? beside.resolveSibling(name)
                : game.assets().resolve(name);
        Path file = documents
                        .read(wanted)
                        .filter(there -> Arrays.equals(there, bytes))
                        .isPresent()
                ? wanted
                : free(wanted);
        documents.edit("Add " + name, Map.of(file, bytes));
        return file;
    }

    private Path free(Path wanted) {
        return GameFolder.freeName(wanted, documents.withEdits(List.of())::contains);
    }

    private static String className(String typed) throws IOException {
        String name = typed.strip().replaceFirst("(?i)\\.java$", "");
        if (!name.matches("\\p{Lu}[\\p{L}\\p{N}_]{0,99}")) {
            throw new IOException("A class's name starts with a capital and has no spaces, such as SpaceBat.");
        }
        return name;
    }
}
