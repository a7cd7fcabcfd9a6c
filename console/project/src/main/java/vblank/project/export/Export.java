package vblank.project.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.rom.Lint;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.host.driving.Options;
import vblank.host.files.AtomicFile;
import vblank.project.start.GameName;
import vblank.project.start.OwnJar;

/**
 * Writes a game in each form that it can be shared in, for {@code vblank build} and the studio's Share.
 *
 * @param controls whether a jar, page or app keeps the console's controls
 */
public record Export(Rom rom, boolean controls) {
    /** An empty file that marks a game's jar as one with the controls. */
    public static final String CONTROLS_FILE = "vblank/roms/controls";

    /** The usual name of what is written, without an ending. */
    public String name() {
        return GameName.stemOf(rom.manifest().id());
    }

    public String appName(Jdk jdk) {
        return name() + "-" + jdk.systemName().toLowerCase(Locale.ROOT);
    }

    public void writeRom(Path file) throws IOException, LoadException {
        AtomicFile.write(file, checked().toBytes());
    }

    public void writeJar(Path file) throws IOException, LoadException {
        AtomicFile.write(file, jar());
    }

    /** Gives what the author should know about the page. A name that ends in .zip gets the zip that itch.io takes. */
    public String writePage(Path file, Options options, Consumer<String> progress) throws IOException, LoadException {
        byte[] page = WebToolchain.page(checked(), controls, options, progress);
        boolean zipped = file.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
        AtomicFile.write(file, zipped ? WebToolchain.zip(page) : page);
        String advice = zipped
                ? "On itch.io, choose the kind HTML and a viewport of 640 by " + frameHeight() + "."
                : "To put it in another page, paste this:\n" + frame(file);
        return rom.manifest().idIsChosen()
                ? advice
                : advice + "\nThe game has no id, so its saves go with the page's address. "
                        + "If that may change, give it an id in cartridge.properties.";
    }

    /** The HTML for a frame that holds the page, and is never wider than what holds it. */
    String frame(Path page) {
        return """
                <iframe src="%s" title="%s" allow="fullscreen *; gamepad *; autoplay *"
                    style="width: 100%%; max-width: 640px; height: %dpx; max-height: 100vh; border: 0"></iframe>""".formatted(
                        URLEncoder.encode(page.getFileName().toString(), UTF_8).replace("+", "%20"),
                        rom.manifest()
                                .title()
                                .replace("&", "&amp;")
                                .replace("<", "&lt;")
                                .replace("\"", "&quot;"),
                        frameHeight());
    }

    private int frameHeight() {
        return controls ? 640 : 560;
    }

    /** Gives what the author should know about the app, as sentences. */
    public String writeApp(Path folder, Jdk jdk) throws IOException, LoadException {
        GameApp app = new GameApp(rom.manifest(), jdk);
        app.write(folder, jar());
        String advice = "Share the whole folder; " + app.launcher() + " starts the game.";
        return app.needsSystemLibraries(folder)
                ? advice
                        + "\nThis JDK counts on its Linux distribution's libraries, so the app may not start on another. "
                        + "A JDK such as Temurin, given to vblank build with --jdk, brings its own."
                : advice;
    }

    /** Or the first to meet a wrong note would be a player. */
    private Rom checked() throws LoadException {
        List<String> mistakes = Lint.notes(rom);
        if (!mistakes.isEmpty()) {
            throw LoadException.refused(new AssetException(mistakes.get(0)));
        }
        return rom;
    }

    private byte[] jar() throws IOException, LoadException {
        return GameJar.pack(
                OwnJar.locate(), checked().toBytes(), controls, rom.manifest().players() > 1);
    }
}
