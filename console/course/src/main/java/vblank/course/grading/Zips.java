package vblank.course.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import vblank.cartridge.rom.Limits;
import vblank.course.ScratchFolder;

/** Opens zips as folders, which can be read until this is closed. */
final class Zips implements Closeable {
    private static final int MOST = 2000;

    private final List<ZipFile> open = new ArrayList<>();
    private final ScratchFolder inner = new ScratchFolder();

    Zips() throws IOException {}

    /** Anything but a zip is given back as it is. */
    Upload unzip(Upload file) throws IOException {
        if (!file.endsWith(".zip")) {
            return file;
        } else if (open.size() >= MOST) {
            throw new IOException("there are more than " + MOST + " zips");
        }
        file.open().close();
        Path path = file instanceof Upload.OnDisk onDisk
                ? onDisk.path()
                : Files.write(Files.createTempFile(inner.path, "inner", ".zip"), file.bytes(Limits.MAX_ROM_BYTES));
        ZipFile zip;
        try {
            zip = new ZipFile(path.toFile(), UTF_8);
        } catch (ZipException perhapsTheNames) {
            zip = new ZipFile(path.toFile(), Charset.forName("IBM437"));
        }
        open.add(zip);
        return Upload.Zipped.root(file.name(), zip);
    }

    @Override
    public void close() throws IOException {
        for (ZipFile zip : open) {
            zip.close();
        }
        inner.close();
    }
}
