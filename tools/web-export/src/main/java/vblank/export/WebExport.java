package vblank.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.web.PageFiles;

/**
 * The toolchain's entry point: {@code [--controls] ROM PAGE [ROM PAGE]...}. Several ROMs are compiled into one module,
 * which each of their pages holds. That takes far less time, and suits the built-in games, whose classes never clash.
 */
public final class WebExport {
    private WebExport() {}

    public static void main(String[] args) throws IOException {
        PrintStream log = new PrintStream(System.out, true, UTF_8);
        boolean controls = args[0].equals("--controls");
        try {
            Map<Path, Rom> pages = new LinkedHashMap<>();
            for (int i = controls ? 1 : 0; i < args.length; i += 2) {
                pages.put(Path.of(args[i + 1]), Cartridges.load(args[i]));
            }
            export(pages, controls, log);
        } catch (LoadException e) {
            log.println(e.getMessage());
            System.exit(e.exitStatus());
        }
    }

    private static void export(Map<Path, Rom> pages, boolean controls, PrintStream log)
            throws IOException, LoadException {
        CartridgeClasses classes = new CartridgeClasses(pages.values());
        Differences.check(classes.nodes(), log);
        byte[] module = WasmCompiler.compile(classes, log);
        for (Map.Entry<Path, Rom> page : pages.entrySet()) {
            Map<String, byte[]> files = DecodedAssets.of(page.getValue());
            files.put("module.wasm", module);
            files.put(PageFiles.METHODS, classes.methods().getBytes(UTF_8));
            Files.createDirectories(page.getKey().toAbsolutePath().getParent());
            Files.writeString(page.getKey(), HtmlPage.of(page.getValue(), files, controls));
        }
    }
}
