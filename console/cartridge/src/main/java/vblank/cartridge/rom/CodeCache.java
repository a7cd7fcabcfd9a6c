package vblank.cartridge.rom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import vblank.cartridge.rewrite.Code;
import vblank.cartridge.rewrite.RefusedException;

/**
 * Keeps the rewritten classes of ROMs beside the launcher's class archive, so that a game starts sooner the second time.
 * They are used only for the very same classes, Vblank and Java. If anything is amiss, the ROM is admitted afresh.
 */
public final class CodeCache {
    private static final String KEY = "given classes";
    private static final String OWNS_LOOP = "owns loop";

    private CodeCache() {}

    /** Gives what {@link Code#admit(Map, String)} would. */
    static Code admit(Map<String, byte[]> classes, String mainClass) throws RefusedException {
        String archive = System.getProperty("vblank.archive");
        if (archive == null) {
            return Code.admit(classes, mainClass);
        }
        File jar = new File(System.getProperty("java.class.path"));
        String maker = jar.length() + " " + jar.lastModified() + " " + Runtime.version();
        return admit(classes, mainClass, Path.of(archive).resolveSibling("rewritten"), maker);
    }

    /** The maker is any text that changes when the rewriting may have changed. */
    public static Code admit(Map<String, byte[]> classes, String mainClass, Path folder, String maker)
            throws RefusedException {
        SortedMap<String, byte[]> given = new TreeMap<>(classes);
        given.put("made by", (maker + " " + mainClass).getBytes(UTF_8));
        byte[] key = Zip.write(given);
        Path file = folder.resolve(Integer.toHexString(mainClass.hashCode()) + ".zip");
        try {
            SortedMap<String, byte[]> kept = Zip.read(file);
            if (Arrays.equals(key, kept.remove(KEY))) {
                boolean ownsLoop = kept.remove(OWNS_LOOP) != null;
                return Code.admittedBefore(classes, mainClass, kept, ownsLoop);
            }
        } catch (LoadException missingOrDamaged) {
            // It is written anew below.
        }
        Code code = Code.admit(classes, mainClass);
        SortedMap<String, byte[]> kept = new TreeMap<>(code.rewritten());
        kept.put(KEY, key);
        if (code.ownsLoop()) {
            kept.put(OWNS_LOOP, new byte[0]);
        }
        try {
            Files.createDirectories(folder);
            Files.write(file, Zip.write(kept));
        } catch (IOException e) {
            // The next start is slower, and that is all.
        }
        return code;
    }
}
