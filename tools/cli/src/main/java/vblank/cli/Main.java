package vblank.cli;

import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import vblank.cartridge.assets.Names;
import vblank.cartridge.rom.FileTrouble;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;
import vblank.desktop.app.Desktop;
import vblank.desktop.app.NoDisplayException;
import vblank.host.Version;
import vblank.host.files.Targets;
import vblank.machine.model.Words;

/** The command's entry point. It turns every failure into one message and an exit status. */
@Command(
        name = "vblank",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Versions.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpAutoWidth = true,
        description = "A retro console for Java. With no command, it opens the window on the cartridge shelf.",
        footer = {
            "",
            "CART is a built-in game, a .rom file, one .java file or a project folder.",
            "Exit status: 0 done, 1 cartridge refused or faulted, 2 bad option or file."
        })
public final class Main implements Callable<Integer> {
    static final int DONE = 0;
    static final int CARTRIDGE_FAILED = 1;
    static final int BAD_INPUT = 2;

    final PrintStream out;
    final PrintStream err;
    final Targets targets;

    private Main(PrintStream out, PrintStream err) {
        this.out = out;
        this.err = err;
        this.targets = new Targets(err::println);
    }

    public static void main(String[] args) {
        // No option is a date, and looking for those classes takes picocli a noticeable time.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        ClassArchive.maintainAtExit();
        System.exit(run(System.out, System.err, args));
    }

    /** Runs a command line, and gives its exit status. */
    public static int run(PrintStream out, PrintStream err, String... args) {
        return parser(out, err, args).execute(args);
    }

    /** The parser for a command line, with the commands that it may need. */
    static CommandLine parser(PrintStream out, PrintStream err, String... args) {
        Main main = new Main(out, err);
        CommandLine line = new CommandLine(main);
        commandsFor(args).forEach(line::addSubcommand);
        return line.setOut(new PrintWriter(out, true, Charset.defaultCharset()))
                .setErr(new PrintWriter(err, true, Charset.defaultCharset()))
                .registerConverter(Path.class, Main::path)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setExecutionStrategy(main::execute)
                .setParameterExceptionHandler((mistake, given) -> main.badOption(mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> main.failed(failure));
    }

    private static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new CommandLine.TypeConversionException(FileTrouble.notAPath(text));
        }
    }

    /** picocli is slow to read a command's annotations, so the window does not wait for the others. */
    private static List<Subcommand> commandsFor(String... args) {
        if (args.length == 0 || args[0].equals("play")) {
            return List.of(new PlayCommand());
        }
        if (Cartridges.isPacked()) {
            return List.of(new PlayCommand(), new RunCommand());
        }
        return List.of(
                new NewCommand(),
                new EditCommand(),
                new PlayCommand(),
                new HostCommand(),
                new JoinCommand(),
                new RunCommand(),
                new CompareCommand(),
                new BuildCommand(),
                new CheckCommand(),
                new ExerciseCommand(),
                new GradeCommand(),
                new ListCommand());
    }

    @Override
    public Integer call() throws NoDisplayException {
        new Desktop(out, err).play(Optional.empty());
        return DONE;
    }

    private int execute(CommandLine.ParseResult parsed) {
        try (targets) {
            return new CommandLine.RunLast().execute(parsed);
        } catch (IOException e) {
            err.println(e.getMessage());
            return BAD_INPUT;
        }
    }

    private int badOption(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        String name = command.getCommandSpec().qualifiedName();
        String message = String.valueOf(mistake.getMessage());
        if (mistake instanceof UnmatchedArgumentException unmatched) {
            String word = unmatched.getUnmatched().get(0);
            if (command.getParent() == null && !word.startsWith("-")) {
                message = "'" + word + "' is not a command; use "
                        + String.join(", ", command.getSubcommands().keySet())
                        + ". To play a cartridge: vblank play CART";
            } else if (word.startsWith("-")) {
                String option = word.split("=", 2)[0];
                message = Words.quote(option) + " is not an option."
                        + Names.didYouMean(
                                option, command.getCommandSpec().optionsMap().keySet());
            } else {
                message = Words.quote(word) + " is one word too many. Give one cartridge or folder at a time, "
                        + "in quotes if its path has a space.";
            }
        }
        err.println(name + ": " + message);
        err.println("See '" + name + " --help'.");
        return BAD_INPUT;
    }

    private int failed(Exception failure) throws Exception {
        Throwable cause = failure instanceof UncheckedIOException wrapper ? wrapper.getCause() : failure;
        if (cause instanceof LoadException load) {
            err.println(load.getMessage());
            return load.exitStatus();
        }
        if (cause instanceof IOException || cause instanceof NoDisplayException) {
            err.println(cause.getMessage());
            return BAD_INPUT;
        }
        throw failure;
    }

    static final class Versions implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Vblank " + Version.current()};
        }
    }
}
