package vblank.course.grading;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.FileTrouble;
import vblank.course.grading.HandIn.Form;

/** Finds the hand-ins in a folder or a zip. Everything directly in it gets at least one row, cartridge or not. */
public final class HandIns implements Closeable {
    private static final Pattern DECLARES_CARTRIDGE =
            Pattern.compile("implements[\\w\\s,.<>]{0,200}\\b(Cartridge|OwnLoop)\\b");
    private static final List<String> PARTS_OF_A_PROJECT =
            List.of("src", "assets", "cartridge.properties", "cover.png");
    private static final List<String> BUILD_FOLDERS = List.of("target", "out", "bin");
    private static final int DEEPEST = 16;
    private static final int MOST_ZIPS_EACH = 1000;

    private final Path scratch;
    private final List<ZipFile> zips = new ArrayList<>();
    private int zipsLeft = MOST_ZIPS_EACH;

    /** Zips inside zips are copied to the scratch folder. The hand-ins can be read until this is closed. */
    public HandIns(Path scratch) {
        this.scratch = scratch;
    }

    /** One file, or one project as a student has it, is one hand-in. */
    public List<HandIn> in(Path place) throws IOException {
        Path real = place.toRealPath();
        Upload upload = new Upload.OnDisk(String.valueOf(real.getFileName()), real);
        Upload top = upload.endsWith(".zip") ? unzip(upload) : upload;
        List<HandIn> found = new ArrayList<>();
        int outsideProject = 0;
        for (Upload child : top.children()) {
            zipsLeft = MOST_ZIPS_EACH;
            List<HandIn> rows = find(child, child.name(), 0);
            found.addAll(rows);
            if (Stream.concat(PARTS_OF_A_PROJECT.stream(), BUILD_FOLDERS.stream())
                    .noneMatch(child::is)) {
                outsideProject += cartridges(rows).size();
            }
        }
        // One student's stray cartridge.properties must not turn the whole class into one project.
        boolean oneProject = isProject(top) && outsideProject <= (has(top, "src") ? 0 : 1);
        return oneProject || !top.isFolder() ? find(upload, upload.name(), 0) : found;
    }

    static boolean isSource(Upload file) {
        return file.endsWith(".java") || file.endsWith(".java.txt");
    }

    private List<HandIn> find(Upload upload, String name, int depth) {
        try {
            if (depth > DEEPEST) {
                return List.of(HandIn.none(name, "Its folders and zips are nested too deeply."));
            } else if (upload.isFolder()) {
                return inFolder(upload, name, depth);
            } else if (upload.endsWith(".zip")) {
                Upload folder = unzip(upload);
                boolean renamedRom = has(folder, "cartridge.properties") && !isProject(folder);
                return renamedRom
                        ? List.of(new HandIn(name, Form.ROM, List.of(upload), ""))
                        : inFolder(folder, name, depth);
            } else if (isSource(upload) || upload.endsWith(".rom")) {
                return List.of(new HandIn(name, isSource(upload) ? Form.LONE_FILE : Form.ROM, List.of(upload), ""));
            }
            return List.of(
                    HandIn.none(name, "This is not a cartridge. Hand in a .java file, a project, a .rom or a .zip."));
        } catch (IOException e) {
            return List.of(HandIn.none(name, unreadable(e)));
        }
    }

    /** What to tell a student whose files cannot be read. */
    public static String unreadable(IOException cause) {
        return "It cannot be read: " + FileTrouble.reason(cause) + ". Hand it in again.";
    }

    private List<HandIn> inFolder(Upload folder, String name, int depth) throws IOException {
        List<Upload> children = folder.children();
        List<Upload> sources = children.stream().filter(HandIns::isSource).toList();
        int programs = 0;
        for (Upload source : sources) {
            programs +=
                    DECLARES_CARTRIDGE.matcher(TypedText.decode(source.bytes())).find() ? 1 : 0;
        }
        if (isProject(folder) || (sources.size() > 1 && programs == 1)) {
            List<Upload> parts = children.stream()
                    .filter(child ->
                            isSource(child) || PARTS_OF_A_PROJECT.stream().anyMatch(child::is))
                    .toList();
            return List.of(new HandIn(name, Form.PROJECT, parts, ""));
        }
        List<HandIn> rows = new ArrayList<>();
        for (Upload child : children) {
            rows.addAll(find(child, name + "/" + child.name(), depth + 1));
        }
        List<HandIn> cartridges = cartridges(rows);
        if (cartridges.size() > 1) {
            return rows;
        }
        String others = rows.stream()
                .filter(row -> !row.isCartridge())
                .map(row -> row.name.substring(name.length() + 1))
                .collect(Collectors.joining(", "));
        if (cartridges.isEmpty()) {
            String why = rows.isEmpty() ? "It is empty." : "It holds only " + others + ". " + rows.get(0).note;
            return List.of(HandIn.none(name, why));
        }
        String remark = others.isEmpty() ? "" : "Also handed in: " + others + ".";
        if (sources.size() == 1) {
            // The rest of the student's own folder may be the file's assets.
            List<Upload> files = Stream.concat(
                            sources.stream(), children.stream().filter(child -> !isSource(child)))
                    .toList();
            return List.of(new HandIn(name, Form.LONE_FILE, files, remark));
        }
        return List.of(cartridges.get(0).renamed(name, remark));
    }

    private static List<HandIn> cartridges(List<HandIn> rows) {
        return rows.stream().filter(HandIn::isCartridge).toList();
    }

    private static boolean isProject(Upload folder) throws IOException {
        return has(folder, "src")
                || (has(folder, "cartridge.properties")
                        && folder.children().stream().anyMatch(HandIns::isSource));
    }

    private static boolean has(Upload folder, String name) throws IOException {
        return folder.children().stream().anyMatch(child -> child.is(name));
    }

    private Upload unzip(Upload file) throws IOException {
        if (--zipsLeft < 0) {
            throw new IOException("it holds more than " + MOST_ZIPS_EACH + " zips");
        }
        file.open().close();
        Path path = file instanceof Upload.OnDisk onDisk
                ? onDisk.path()
                : Files.write(Files.createTempFile(scratch, "inner", ".zip"), file.bytes());
        ZipFile zip = new ZipFile(path.toFile(), Upload.Zipped.NAMES);
        zips.add(zip);
        return Upload.Zipped.root(file.name(), zip);
    }

    @Override
    public void close() throws IOException {
        for (ZipFile zip : zips) {
            zip.close();
        }
    }
}
