package vblank.project.documents;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import vblank.cartridge.assets.TypedText;

/** One file as the studio has it and as the disk has it. */
final class OpenFile {
    final Path path;

    /** What the editors show. Their thread writes it, and the saving thread reads it. */
    volatile FileBytes edited;

    /** What is being typed, while it is not fit for the game. The next edit ends it. */
    volatile Optional<FileBytes> draft = Optional.empty();

    /** What was last read from the disk or written to it. */
    volatile FileBytes saved;

    /** What the file held when it was opened, or when another program last changed it. */
    volatile FileBytes fromOutside;

    /** What the saving thread found on the disk the last time that it looked. */
    FileBytes glimpsed;

    OpenFile(Path path, FileBytes contents) {
        this.path = path;
        edited = contents;
        saved = contents;
        fromOutside = contents;
        glimpsed = contents;
    }

    /**
     * Whether another program's version drops work that was done here, as it does when an IDE saves what it had read
     * earlier. It drops none if it has every line that was added here, and none that was removed.
     */
    boolean isLostTo(FileBytes theirs, FileBytes ours) {
        if (ours.equals(fromOutside) || ours.equals(theirs) || ours.equals(FileBytes.ABSENT)) {
            return false;
        }
        Set<String> before = lines(fromOutside);
        Set<String> here = lines(ours);
        Set<String> there = lines(theirs);
        return !ours.equals(saved)
                || here.equals(before)
                || here.stream().anyMatch(line -> !before.contains(line) && !there.contains(line))
                || there.stream().anyMatch(line -> before.contains(line) && !here.contains(line));
    }

    private static Set<String> lines(FileBytes contents) {
        return TypedText.decode(contents.bytes().orElse(new byte[0])).lines().collect(Collectors.toSet());
    }
}
