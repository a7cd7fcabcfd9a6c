package vblank.course.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import vblank.cartridge.rom.FileTrouble;
import vblank.cartridge.rom.LoadException;

/**
 * All that one student handed in.
 *
 * @param id the platform's number for the student, or nothing
 */
public record HandIn(String name, String id, List<Part> parts) {
    /**
     * A file or a folder.
     *
     * @param path from the student's own folder, without what the platform added
     * @param order the platform's number or date for the upload, which is greater for a later one; 0 if it has none
     */
    record Part(String path, Upload file, long order) {}

    String key() {
        return id + "/" + name;
    }

    /** Marks the latest attempt. Whatever is wrong with it becomes its mark. */
    public Mark mark(Scheme scheme, Path picture) {
        String note = "";
        try (Zips zips = new Zips()) {
            Attempt attempt = new Attempt(parts, zips, scheme);
            note = attempt.note();
            return scheme.mark(attempt, picture).noting(note);
        } catch (LoadException e) {
            return Mark.fail(e.getMessage()).noting(note);
        } catch (IOException e) {
            return Mark.fail("It cannot be read: " + FileTrouble.reason(e) + ". Hand it in again.")
                    .noting(note);
        }
    }
}
