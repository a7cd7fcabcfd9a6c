package vblank;

import java.io.FileNotFoundException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import vblank.api.Cartridge;
import vblank.cli.Main;

/**
 * Gives a cartridge a {@code main} to run or debug in an IDE.
 *
 * <pre>{@code
 * public static void main(String[] args) {
 *     Vblank.play(MyGame.class, args);
 * }
 * }</pre>
 *
 * <p>Keep the call inside {@code main}. The console drops that method when it loads a cartridge, and refuses any other
 * use of this class.
 */
public final class Vblank {
    private static final int NO_SOURCE = 2;

    private Vblank() {}

    /**
     * Plays the project or lone file that a class was compiled from, just as {@code vblank play} does: metered, and
     * reloaded at every save. Breakpoints in the cartridge work. When the window closes, the JVM exits.
     *
     * @param cartridge the game, whose source is sought around its class file and then around the working folder
     * @param options those of {@code vblank play}, such as {@code "--mode", "single"}
     */
    public static void play(Class<? extends Cartridge> cartridge, String... options) {
        System.exit(run(cartridge, options));
    }

    private static int run(Class<?> cartridge, String... options) {
        Path source;
        try {
            source = SourceFinder.find(cartridge, System.err::println);
        } catch (FileNotFoundException e) {
            System.err.println(e.getMessage());
            return NO_SOURCE;
        }
        List<String> command = new ArrayList<>(List.of("play", source.toString()));
        command.addAll(List.of(options));
        return Main.run(System.out, System.err, command.toArray(String[]::new));
    }
}
