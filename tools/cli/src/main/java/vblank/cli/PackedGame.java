package vblank.cli;

import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import vblank.cartridge.source.Cartridges;
import vblank.project.export.GameApp;

/** The entry point of a jar from {@code vblank build --jar}: {@code vblank play}, with the cartridge already chosen. */
public final class PackedGame {
    private PackedGame() {}

    public static void main(String[] args) {
        // The options are read here first, so that help and mistakes name the command that the player typed.
        CommandSpec play = CommandSpec.forAnnotatedObject(new PlayCommand());
        List.copyOf(play.positionalParameters()).forEach(play::remove);
        String jar = new File(System.getProperty("java.class.path")).getName();
        play.name(System.getProperty(GameApp.COMMAND, "java -jar " + jar))
                .versionProvider(new Main.Versions())
                .mixinStandardHelpOptions(true)
                .usageMessage()
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .description("Play this game. In the window, F1 shows the keys.");
        System.exit(new CommandLine(play)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setExecutionStrategy(parsed -> CommandLine.printHelpIfRequested(parsed) ? Main.DONE : play(args))
                .execute(args));
    }

    private static int play(String[] options) {
        Stream<String> command = Stream.concat(Stream.of("play", Cartridges.PACKED), Stream.of(options));
        return Main.run(System.out, System.err, command.toArray(String[]::new));
    }
}
