package vblank.project.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;
import vblank.host.driving.Options;
import vblank.host.files.Targets;
import vblank.project.documents.GameFolder;

/** The forms that the studio's Share page makes. Each goes in the {@code share} folder beside the game's files. */
public enum Share {
    PAGE("Web page", "One file that plays in a browser, on phones too.", ".html"),
    ZIP("Page for itch.io", "The same page, in the zip that the site takes.", ".zip"),
    JAR("Jar", "Plays with a double click, for anyone who has Java.", ".jar"),
    APP("App", "A folder with its own Java, for this kind of computer.", ""),
    ROM("ROM", "The smallest file, for anyone who has Vblank.", ".rom");

    /** What was written, and what its author should know about it. */
    public record Result(Path file, String advice) {}

    public final String title;
    public final String about;
    private final String ending;

    Share(String title, String about, String ending) {
        this.title = title;
        this.about = about;
        this.ending = ending;
    }

    /** Builds the game from its files as they are now. */
    public Result make(GameFolder game, boolean controls, Consumer<String> progress) throws IOException, LoadException {
        progress.accept("Compiling the game");
        Export export = new Export(Cartridges.load(game.cartridge()), controls);
        Path folder = game.folder().resolve("share");
        progress.accept("Packing it");
        if (this == APP) {
            Jdk jdk = Jdk.running();
            Path app = folder.resolve(export.appName(jdk));
            return new Result(app, export.writeApp(app, jdk));
        }
        Path file = folder.resolve(export.name() + ending);
        List<String> advice = new ArrayList<>();
        try (Targets targets = new Targets(advice::add)) {
            targets.cartridge(Optional.of(game.cartridge())).writing("Sharing as", file);
            switch (this) {
                case JAR -> export.writeJar(file);
                case ROM -> export.writeRom(file);
                default -> advice.add(export.writePage(file, Options.NONE, progress));
            }
        }
        advice.add(0, "It is " + (Files.size(file) + 1023) / 1024 + " KB.");
        return new Result(file, String.join(" ", advice));
    }
}
