package vblank.cartridge.rom;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;

/** Reads an author's folders within the limits, passing over what editors and file managers leave there. */
public final class Disk {
    private static final Pattern DROPPING =
            Pattern.compile("(?is)\\..*|#.*#|~\\$.*|.*(~|\\.(swp|swo|swx|tmp|bak|orig|part|crswap"
                    + "|crdownload|kate-swp)|___jb_\\w+___)|4913|thumbs\\.db|desktop\\.ini|__macosx");
    private static final int MOST_FOLDERS = 4 * Limits.MAX_FILES;

    private Disk() {}

    /** Whether a file or folder of this name is a backup, a lock, a half-made save or hidden. */
    static boolean isDropping(String name) {
        return DROPPING.matcher(name).matches();
    }

    public static String name(Path file) {
        return Names.tidy(String.valueOf(file.getFileName()));
    }

    /** Refuses a name that could not be unpacked safely into a folder. */
    static void checkName(String name, Object cartridge) throws LoadException {
        if (Names.escapes(name)) {
            throw LoadException.refused(
                    cartridge + " holds " + TypedText.quote(name) + ", which is outside the cartridge. Remove it.");
        }
        if (name.length() > Limits.MAX_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw LoadException.refused(cartridge + " holds " + TypedText.quote(name) + ". A name takes up to "
                    + Limits.MAX_NAME + " printable characters. Rename it.");
        }
    }

    /** What is directly in a folder, in order. It asks nothing about each file, so a huge folder is quick. */
    public static List<Path> list(Path folder) throws LoadException {
        List<Path> children = new ArrayList<>();
        try (var stream = Files.newDirectoryStream(folder, child -> !isDropping(name(child)))) {
            stream.forEach(children::add);
        } catch (IOException e) {
            throw LoadException.unreadable(folder, e);
        } catch (DirectoryIteratorException e) {
            throw LoadException.unreadable(folder, new IOException(e.getCause()));
        }
        Collections.sort(children);
        return children;
    }

    /** The child of this lower-case name, in whatever case it was saved. */
    public static Optional<Path> child(List<Path> children, String name) {
        return children.stream()
                .filter(child -> name(child).equalsIgnoreCase(name))
                .findFirst();
    }

    /** The files under a folder by their names from it. A link is listed as a file and never followed. */
    public static SortedMap<String, Path> tree(Path folder) throws LoadException {
        record Branch(Path path, String prefix) {}
        SortedMap<String, Path> files = new TreeMap<>();
        List<Branch> branches = new ArrayList<>(List.of(new Branch(folder, "")));
        for (int i = 0; i < branches.size(); i++) {
            for (Path child : list(branches.get(i).path())) {
                String name = branches.get(i).prefix() + name(child);
                if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                    branches.add(new Branch(child, name + "/"));
                } else if (files.put(name, child) != null) {
                    throw LoadException.refused(
                            folder + " holds two files that both read as " + name + ". Rename one.");
                }
                Limits.check(folder, branches.size() > MOST_FOLDERS ? branches.size() : files.size(), 0);
            }
        }
        return files;
    }

    /** Refuses a link that leads out of the cartridge's folder. */
    public static void checkInside(Path file, Path root) throws LoadException {
        try {
            if (!file.toRealPath().startsWith(root.toRealPath())) {
                throw LoadException.refused(
                        file + " is a link to something outside the cartridge. Put a copy there instead.");
            }
        } catch (IOException e) {
            throw LoadException.unreadable(file, e);
        }
    }

    public static long size(Path file) throws LoadException {
        try {
            return Files.size(file);
        } catch (IOException e) {
            throw LoadException.unreadable(file, e);
        }
    }

    public static byte[] read(Path file, int most) throws LoadException {
        Limits.checkSize(file, size(file), most);
        return start(file, most);
    }

    /** The first bytes of a file. */
    static byte[] start(Path file, int most) throws LoadException {
        if (!Files.isRegularFile(file)) {
            throw LoadException.unreadable("Cannot read " + file + ": it is not an ordinary file.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(most);
        } catch (IOException e) {
            throw LoadException.unreadable(file, e);
        }
    }
}
