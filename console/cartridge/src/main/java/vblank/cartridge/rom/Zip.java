package vblank.cartridge.rom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;

/** Packs and unpacks zips, as files by their names. */
public final class Zip {
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private Zip() {}

    /** The same bytes for the same files, anywhere. They are stored, as two versions of zlib may deflate differently. */
    public static byte[] write(SortedMap<String, byte[]> files) {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes, UTF_8)) {
            for (var file : files.entrySet()) {
                var entry = new ZipEntry(file.getKey());
                entry.setMethod(ZipEntry.STORED);
                entry.setTimeLocal(FIXED_TIME);
                entry.setSize(file.getValue().length);
                entry.setCrc(crc(file.getValue()));
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Somebody's zip, judged by its directory before anything is unpacked. A cut download has no directory. */
    public static SortedMap<String, byte[]> read(Path file) throws LoadException {
        try {
            try {
                return read(file, UTF_8);
            } catch (ZipException | IllegalArgumentException perhapsTheNames) {
                return read(file, Charset.forName("IBM437")); // As Windows Explorer writes accents.
            }
        } catch (IOException | IllegalArgumentException e) {
            throw damaged(file, "it is cut short, encrypted, unusually compressed or broken");
        }
    }

    /** A zip that Vblank made and carries in its own jar, where {@link ZipFile} cannot reach. */
    public static SortedMap<String, byte[]> readOwn(byte[] bytes) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        try (var zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (!entry.isDirectory()) {
                    files.put(entry.getName(), zip.readAllBytes());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    private static SortedMap<String, byte[]> read(Path file, Charset names) throws IOException, LoadException {
        try (var zip = new ZipFile(file.toFile(), names)) {
            Limits.check(file, zip.size(), 0);
            Map<String, ZipEntry> byName = new TreeMap<>();
            long size = 0;
            for (ZipEntry entry : zip.stream().toList()) {
                size += Math.min(Math.max(0, entry.getSize()), Integer.MAX_VALUE);
                Limits.check(file, 0, size);
                String name = Names.tidy(entry.getName());
                Disk.checkName(name, file);
                if (!name.endsWith("/") && byName.put(name, entry) != null) {
                    throw LoadException.refused(file + " holds " + TypedText.quote(name) + " twice. Build it again.");
                }
            }
            SortedMap<String, byte[]> files = new TreeMap<>();
            for (var entry : byName.entrySet()) {
                files.put(entry.getKey(), unpack(zip, entry.getValue(), file));
            }
            return files;
        }
    }

    /** Unpacks no more than the directory promised, so a header that lies gains nothing. */
    private static byte[] unpack(ZipFile zip, ZipEntry entry, Path file) throws IOException, LoadException {
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = in.readNBytes((int) entry.getSize());
            if (bytes.length != entry.getSize() || in.read() >= 0 || crc(bytes) != entry.getCrc()) {
                throw damaged(file, entry.getName() + " does not match its size and checksum");
            }
            return bytes;
        }
    }

    private static long crc(byte[] file) {
        var crc = new CRC32();
        crc.update(file);
        return crc.getValue();
    }

    private static LoadException damaged(Path file, String why) {
        return LoadException.unreadable(file + " is damaged: " + why + ". Download or build it again.");
    }
}
