package vblank.cartridge.rom;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Names a build of a game, so that a recording can say what it was made on. */
public final class RomFingerprint {
    private RomFingerprint() {}

    /** Sixteen hex digits of the SHA-256 of the ROM file; zeros for a lone Java file whose assets cannot be packed. */
    public static String of(Rom rom) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(rom.toBytes()), 0, 8);
        } catch (LoadException | NoSuchAlgorithmException e) {
            return "0".repeat(16);
        }
    }
}
