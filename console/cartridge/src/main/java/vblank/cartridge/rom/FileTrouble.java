package vblank.cartridge.rom;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;

/** Says why a file could not be used. The JDK's own message is often no more than the file's name. */
public final class FileTrouble {
    private FileTrouble() {}

    /** The cause in plain words, to follow a colon. */
    public static String reason(IOException trouble) {
        if (trouble instanceof AccessDeniedException) return "permission is denied (is it or its folder read-only?)";
        if (trouble instanceof NoSuchFileException) return "there is no such file or folder";
        if (trouble instanceof FileAlreadyExistsException e) return e.getFile() + " is in the way and is not a folder";
        String said = trouble instanceof FileSystemException e ? e.getReason() : trouble.getMessage();
        if (said == null || said.isBlank()) return "the system gave no reason";
        String lower = said.toLowerCase(Locale.ROOT);
        if (lower.contains("no space left") || lower.contains("not enough space")) return "the disk is full";
        if (lower.contains("read-only file system")) return "the disk is read-only";
        if (lower.equals("not a directory")) return "part of its path is a file, not a folder";
        return lower.charAt(0) + said.substring(1);
    }

    /** Says why some text, most often from the command line, is not a path. */
    public static String notAPath(String text) {
        String said = "'" + text + "' is not a path that this system can open.";
        if (text.contains("\"")) {
            return said
                    + " It has a quotation mark, which PowerShell and cmd leave when a quoted path ends in a backslash."
                    + " Leave out that last backslash.";
        } else if (text.contains("?")) {
            return said + " Windows gives Java a ? for each letter that its code page lacks. Rename the file or folder,"
                    + " or turn on UTF-8 in Windows' Region settings, under Change system locale.";
        } else if (text.matches(".*[*<>|].*")) {
            return said + " A name cannot have any of * < > | in it.";
        }
        return said + (text.chars().allMatch(c -> c < 128) ? "" : " Use a UTF-8 locale, such as LC_ALL=C.UTF-8.");
    }
}
