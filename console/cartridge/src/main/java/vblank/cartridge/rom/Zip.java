package vblank.cartridge.rom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;

/**
 * A zip in memory, judged by its directory before anything is unpacked. The JDK's readers do not serve: {@code ZipFile}
 * needs a file on disk and checks no CRC, and {@code ZipInputStream} takes half a download for a whole one.
 */
public final class Zip {
    private static final int LOCAL_HEADER = 0x04034B50;
    private static final int DIRECTORY_HEADER = 0x02014B50;
    private static final int END_RECORD = 0x06054B50;
    private static final int END_RECORD_SIZE = 22;
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** A file in the zip, and where its header stands in the directory. */
    public record Entry(String name, int header) {}

    private final String name;
    private final ByteBuffer bytes;
    private final List<Entry> entries = new ArrayList<>();

    /** Reads the directory. The name is for messages. */
    public Zip(byte[] file, String name) throws LoadException {
        this.name = name;
        bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        try {
            readDirectory(findEnd());
        } catch (IndexOutOfBoundsException e) {
            throw damaged("its list of files is broken");
        }
    }

    /** The same bytes for the same files, anywhere. They are stored, as two versions of zlib may deflate differently. */
    static byte[] write(SortedMap<String, byte[]> files) {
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

    public List<Entry> entries() {
        return entries;
    }

    /** Unpacks no more than the directory promised, so a header that lies gains nothing. */
    public byte[] read(Entry entry) throws LoadException {
        int header = entry.header();
        int method = u16(header + 10);
        if ((u16(header + 8) & 1) != 0 || (method != ZipEntry.STORED && method != ZipEntry.DEFLATED)) {
            throw LoadException.unreadable(name + " is encrypted or unusually compressed. Make it with vblank build.");
        }
        try {
            int local = bytes.getInt(header + 42);
            if (bytes.getInt(local) != LOCAL_HEADER
                    || !bytes.slice(local + 30, u16(local + 26)).equals(bytes.slice(header + 46, u16(header + 28)))) {
                throw damaged(entry.name() + " is not where it should be");
            }
            ByteBuffer packed = bytes.slice(local + 30 + u16(local + 26) + u16(local + 28), bytes.getInt(header + 20));
            byte[] file = new byte[bytes.getInt(header + 24)];
            boolean whole = method == ZipEntry.STORED ? copy(packed, file) : inflate(packed, file);
            if (!whole || crc(file) != u32(header + 16)) {
                throw damaged(entry.name() + " does not match its size and checksum");
            }
            return file;
        } catch (IndexOutOfBoundsException | DataFormatException e) {
            throw damaged(entry.name() + " cannot be unpacked");
        }
    }

    private int findEnd() throws LoadException {
        int last = bytes.limit() - END_RECORD_SIZE;
        for (int at = last; at >= Math.max(0, last - 0xFFFF); at--) {
            if (bytes.getInt(at) == END_RECORD && u16(at + 20) <= last - at) {
                return at;
            }
        }
        if (bytes.limit() >= 4 && bytes.getInt(0) == LOCAL_HEADER) {
            throw damaged("it ends too soon");
        }
        throw LoadException.unreadable(
                name + " is not a ROM: it is " + (bytes.limit() == 0 ? "empty" : "not a zip file")
                        + ". A cartridge is a .rom file, a .java file or a project folder.");
    }

    private void readDirectory(int end) throws LoadException {
        int count = u16(end + 10);
        Limits.check(name, count, 0);
        Set<String> seen = new HashSet<>();
        long unpacked = 0;
        long packed = 0;
        int at = bytes.getInt(end + 16);
        for (int i = 0; i < count; i++) {
            if (bytes.getInt(at) != DIRECTORY_HEADER) {
                throw damaged("its list of files is broken");
            }
            packed += u32(at + 20);
            unpacked += u32(at + 24);
            Limits.check(name, count, unpacked);
            byte[] raw = new byte[u16(at + 28)];
            bytes.get(at + 46, raw);
            String file = Names.tidy(new String(raw, UTF_8));
            Disk.checkName(file, name);
            if (!file.endsWith("/")) {
                if (!seen.add(file)) {
                    throw LoadException.refused(name + " holds " + TypedText.quote(file) + " twice. Build it again.");
                }
                entries.add(new Entry(file, at));
            }
            at += 46 + raw.length + u16(at + 30) + u16(at + 32);
        }
        if (bytes.getInt(at) == DIRECTORY_HEADER || packed > bytes.limit()) {
            throw damaged("its list of files is broken");
        }
    }

    private static boolean copy(ByteBuffer packed, byte[] file) {
        packed.get(0, file);
        return packed.limit() == file.length;
    }

    private static boolean inflate(ByteBuffer packed, byte[] file) throws DataFormatException {
        var inflater = new Inflater(true);
        try {
            inflater.setInput(packed);
            return inflater.inflate(file) == file.length && inflater.inflate(new byte[1]) == 0 && inflater.finished();
        } finally {
            inflater.end();
        }
    }

    private static long crc(byte[] file) {
        var crc = new CRC32();
        crc.update(file);
        return crc.getValue();
    }

    private int u16(int at) {
        return Short.toUnsignedInt(bytes.getShort(at));
    }

    private long u32(int at) {
        return Integer.toUnsignedLong(bytes.getInt(at));
    }

    private LoadException damaged(String why) {
        return LoadException.unreadable(name + " is damaged: " + why + ". Download or build it again.");
    }
}
