package vblank.course.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.Limits;
import vblank.cartridge.rom.LoadException;

/** One row of the marks: a student's cartridge, or something in its place that cannot be graded. */
public final class HandIn {
    private static final Pattern PUBLIC_TYPE =
            Pattern.compile("(?m)^public\\s+(?:final\\s+|abstract\\s+)*(?:class|record|enum|interface)\\s+(\\w+)\\b");

    enum Form {
        LONE_FILE,
        PROJECT,
        ROM,
        NONE
    }

    public final String name;
    final Form form;

    /** What else came with it, or why there is no cartridge. */
    public final String note;

    /** For a lone file or a ROM, that comes first. */
    private final List<Upload> files;

    private long filesCopied;
    private long bytesCopied;

    HandIn(String name, Form form, List<Upload> files, String note) {
        this.name = name;
        this.form = form;
        this.files = files;
        this.note = note;
    }

    static HandIn none(String name, String why) {
        return new HandIn(name, Form.NONE, List.of(), why);
    }

    HandIn renamed(String newName, String remark) {
        return new HandIn(newName, form, files, (note + " " + remark).strip());
    }

    public boolean isCartridge() {
        return form != Form.NONE;
    }

    /**
     * Copies it into an empty folder, where no other student's file lies beside it, and gives the path to load.
     *
     * @param assets the solution's, for source that was handed in without them
     */
    public Path copyTo(Path folder, Map<String, byte[]> assets) throws IOException, LoadException {
        if (form == Form.ROM) {
            return Files.write(folder.resolve("hand-in.rom"), files.get(0).bytes());
        }
        Path first = folder;
        for (Upload file : files) {
            Path copy = copy(file, folder);
            first = first.equals(folder) ? copy : first;
        }
        Path assetFolder = form == Form.PROJECT ? folder.resolve("assets") : folder;
        if (files.stream().noneMatch(file -> file.is("assets"))) {
            for (Map.Entry<String, byte[]> asset : assets.entrySet()) {
                Path file = assetFolder.resolve(asset.getKey());
                if (Files.notExists(file)) {
                    Files.createDirectories(file.resolveSibling(""));
                    Files.write(file, asset.getValue());
                }
            }
        }
        return form == Form.PROJECT ? folder : first;
    }

    private Path copy(Upload upload, Path folder) throws IOException, LoadException {
        Limits.check(name, ++filesCopied, bytesCopied);
        if (upload.isFolder()) {
            Path copy = Files.createDirectories(inside(folder, upload.name()));
            for (Upload child : upload.children()) {
                copy(child, copy);
            }
            return copy;
        }
        byte[] bytes = upload.bytes();
        bytesCopied += bytes.length;
        return Files.write(
                inside(folder, HandIns.isSource(upload) ? sourceName(upload, bytes, folder) : upload.name()), bytes);
    }

    /** Platforms and students rename files, but javac wants the name of the public class. */
    private String sourceName(Upload source, byte[] bytes, Path folder) {
        Matcher type = PUBLIC_TYPE.matcher(TypedText.decode(bytes));
        String stem = type.find()
                ? type.group(1)
                : source.name().replaceFirst("(?i)(\\.java|\\.txt|\\s)+$", "").replaceAll("[^\\w-]", "_");
        return stem + (Files.exists(folder.resolve(stem + ".java")) ? "-" + filesCopied : "") + ".java";
    }

    private static Path inside(Path folder, String name) throws IOException {
        try {
            Path path = folder.resolve(name).normalize();
            if (folder.equals(path.getParent())) {
                return path;
            }
        } catch (InvalidPathException e) {
            // The message below is the one to give.
        }
        throw new IOException(TypedText.quote(name) + " is not a name that a file can have here");
    }
}
