package vblank.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.web.PageFiles;

/** The toolchain's entry point: {@code [--controls] [--options SCRIPT] ROM PAGE [ROM PAGE]...}. */
public final class WebExport {
    private WebExport() {}

    public static void main(String[] args) throws IOException {
        PrintStream log = new PrintStream(System.out, true, UTF_8);
        boolean controls = false;
        byte[] options = {};
        try {
            for (Iterator<String> words = List.of(args).iterator(); words.hasNext(); ) {
                String word = words.next();
                switch (word) {
                    case "--controls" -> controls = true;
                    case "--options" -> options = Files.readAllBytes(Path.of(words.next()));
                    default -> export(Cartridges.load(word), Path.of(words.next()), controls, options, log);
                }
            }
        } catch (LoadException e) {
            log.println(e.getMessage());
            System.exit(e.exitStatus());
        }
    }

    private static void export(Rom rom, Path page, boolean controls, byte[] options, PrintStream log)
            throws IOException, LoadException {
        CartridgeClasses classes = new CartridgeClasses(rom);
        Differences.check(classes.nodes(), log);
        WasmCompiler.Compiled compiled =
                WasmCompiler.compile(classes, rom.manifest().main(), holdsOgg(rom), log);
        Map<String, byte[]> files = DecodedAssets.of(rom);
        files.put("module.wasm", compiled.module());
        files.put(PageFiles.METHODS, classes.methods().getBytes(UTF_8));
        files.put(PageFiles.NULL_MESSAGES, classes.nullMessages().getBytes(UTF_8));
        files.put(PageFiles.OPTIONS, options);
        Files.createDirectories(page.toAbsolutePath().getParent());
        Files.writeString(page, HtmlPage.of(rom, files, controls, compiled.hasDecoder()));
    }

    private static boolean holdsOgg(Rom rom) throws LoadException {
        for (String name : rom.packedAssets()) {
            if (new String(rom.asset(name), ISO_8859_1).startsWith("OggS")) {
                return true;
            }
        }
        return false;
    }
}
