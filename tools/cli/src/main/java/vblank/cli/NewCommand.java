package vblank.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vblank.cartridge.rom.LoadException;
import vblank.host.files.NewFolder;
import vblank.project.start.Scaffold;

@Command(name = "new", description = "Start a project: a small game to change, with a test and a pom for your IDE.")
final class NewCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder. The game is named after it.")
    Path folder = Path.of("");

    @Option(
            names = "--from",
            paramLabel = "GAME",
            description = "Start from 'empty', 'platformer', 'top-down', or from the source of a built-in game.")
    String from = "starter";

    @Override
    public Integer call() throws IOException, LoadException {
        if (folder.toString().isBlank()) {
            throw mistake("The folder's name is empty. Try: vblank new my-game");
        }
        Path whole = folder.toAbsolutePath().normalize();
        String name = Objects.toString(whole.getFileName(), "");
        Scaffold project = Scaffold.of(name, from);
        NewFolder.write(folder, project.files());

        main.out.println("Made " + project.name().title() + " in " + whole + ". Next:");
        main.out.println();
        if (!whole.equals(Path.of("").toAbsolutePath())) {
            main.out.println("  cd " + quoted(folder.toString()));
        }
        String vblank = onPath() ? "vblank" : "java -jar lib/vblank.jar";
        main.out.println("  " + vblank + " play .");
        main.out.println();
        main.out.println("While it plays, change " + project.mainFile() + " and save.");
        main.out.println("'mvn test' runs its tests, and '" + vblank + " build --jar' packs it for a friend.");
        return Main.DONE;
    }

    /** Someone who typed ./vblank has no such command after the cd, but the project's own jar always works. */
    private static boolean onPath() {
        for (String place : Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator, -1)) {
            File launcher = new File(place, "vblank");
            if (launcher.isAbsolute() && launcher.isFile()) {
                return true;
            }
        }
        return false;
    }

    private static String quoted(String path) {
        if (path.matches("[\\p{L}\\p{N}_./-]+")) {
            return path;
        }
        return File.separatorChar == '\\' ? '"' + path + '"' : "'" + path.replace("'", "'\\''") + "'";
    }
}
