package vblank.host.save;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.CRC32;
import vblank.api.Memory;
import vblank.host.files.Digest;

/** A save file: {@code VBLANKSV}, the version, the RAM, and a CRC-32 of all three. Numbers are four bytes, big-endian. */
final class SaveFormat {
    static final int VERSION = 1;

    private static final byte[] MAGIC = "VBLANKSV".getBytes(StandardCharsets.US_ASCII);
    private static final int RAM_AT = MAGIC.length + Integer.BYTES;
    private static final int CHECKSUM_AT = RAM_AT + Memory.SAVE_SIZE;

    static final int SIZE = CHECKSUM_AT + Integer.BYTES;

    /** What a file turned out to hold. */
    sealed interface Reading {}

    record Whole(ByteBuffer ram) implements Reading {}

    record Newer(int version) implements Reading {}

    record Damaged(String how) implements Reading {}

    private SaveFormat() {}

    static byte[] encode(byte[] ram) {
        ByteBuffer file = ByteBuffer.allocate(SIZE).put(MAGIC).putInt(VERSION).put(ram);
        return file.putInt(checksum(file.array())).array();
    }

    static Reading decode(byte[] bytes) {
        if (bytes.length == 0) return new Damaged("it is empty");
        if (bytes.length < RAM_AT || !Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length)) {
            return new Damaged("it does not begin as a save does");
        }
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int version = file.getInt(MAGIC.length);
        // Before the length and the checksum, which a later version is free to change.
        if (version > VERSION) return new Newer(version);
        if (version < VERSION) return new Damaged("its version number is impossible");
        if (bytes.length != SIZE) return new Damaged(bytes.length < SIZE ? "it is cut short" : "it is too long");
        if (file.getInt(CHECKSUM_AT) != checksum(bytes)) return new Damaged("its checksum is wrong");
        return new Whole(file.slice(RAM_AT, Memory.SAVE_SIZE));
    }

    /**
     * Something of the id's first line for people to recognise, then a hash of all of it. The hash keeps apart ids that differ only
     * in case or punctuation, and no name with it can be one that Windows reserves.
     */
    static String fileName(String id) {
        String plain = id.split("\n", 2)[0].toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        plain = plain.substring(0, Math.min(40, plain.length())).replaceAll("^-|-$", "");
        String hash = Digest.of(id.getBytes(StandardCharsets.UTF_8)).substring(0, 12);
        return (plain.isEmpty() ? "save" : plain) + "-" + hash + ".sav";
    }

    static int checksum(byte[] file) {
        var crc = new CRC32();
        crc.update(file, 0, CHECKSUM_AT);
        return (int) crc.getValue();
    }
}
