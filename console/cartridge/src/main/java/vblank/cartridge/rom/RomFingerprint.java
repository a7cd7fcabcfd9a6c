package vblank.cartridge.rom;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.TreeMap;
import vblank.cartridge.assets.AssetException;

/** Names a build of a game. Recordings store it, so the same ROM must give the same one in every release. */
public final class RomFingerprint {
    private final MessageDigest digest;

    private RomFingerprint() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }

    /** Sixteen hex digits that cover the classes and the assets. A title or a cover changes no run, and is left out. */
    public static String of(Rom rom) {
        RomFingerprint print = new RomFingerprint();
        new TreeMap<>(rom.classes).forEach(print::add);
        for (String name : rom.assets.wanted()) {
            try {
                print.add(name, rom.assets.read(name));
            } catch (AssetException unreadable) {
                print.add(name, new byte[0]);
            }
        }
        return HexFormat.of().formatHex(print.digest.digest(), 0, Long.BYTES);
    }

    private void add(String name, byte[] bytes) {
        digest.update((name + ":" + bytes.length + ":").getBytes(StandardCharsets.UTF_8));
        digest.update(bytes);
    }
}
