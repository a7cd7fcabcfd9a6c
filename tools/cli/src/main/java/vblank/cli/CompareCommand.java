package vblank.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.desktop.app.Desktop;
import vblank.desktop.app.NoDisplayException;
import vblank.host.capture.Sheet;
import vblank.host.compare.Comparison;
import vblank.host.compare.Highlight;
import vblank.host.compare.Lane;
import vblank.host.compare.Lineup;
import vblank.host.driving.Launch;
import vblank.host.driving.Options;
import vblank.host.script.ReplayCheck;
import vblank.machine.judges.Counts;
import vblank.machine.model.Event;
import vblank.machine.model.Fault;
import vblank.machine.model.Words;
import vblank.machine.threads.ThreadedMachine;

@Command(
        name = "compare",
        description = "Run a cartridge on two to four machines side by side: in a window, or else as a table.")
final class CompareCommand extends Subcommand {
    private static final String EXAMPLE = "--with mode=flip,vsync=off";

    @Parameters(paramLabel = "CART", description = "The cartridge.")
    String cart = "";

    @Option(
            names = "--with",
            order = 0,
            paramLabel = "SETTINGS",
            description = "One machine's own settings, such as mode=flip,vsync=off. Repeat it for each machine "
                    + "(default: single, which can flash, copy and flip).")
    List<String> with = new ArrayList<>();

    @Mixin
    RunLength length = new RunLength();

    @Option(
            names = "--headless",
            order = 2,
            description = "Print the table instead of opening a window. --refreshes and --screenshot imply it.")
    boolean headless;

    @Option(
            names = "--screenshot",
            order = 3,
            paramLabel = "FILE",
            description = "Write a labelled PNG of a refresh in which the machines differ.")
    @Nullable
    Path screenshot;

    @Option(names = "--scale", order = 4, paramLabel = "N", description = "Enlarge that picture, 1 to 16 (default 2).")
    int scale = 2;

    @Mixin
    MachineOptions machineOptions = new MachineOptions();

    @Override
    public Integer call() throws IOException, LoadException {
        checkScale(scale);
        Options options = machineOptions.read();
        List<Map<String, String>> machines = machines(options);
        Rom rom = load(cart, options);
        ReplayCheck.notes(options.script(), rom).forEach(main.err::println);
        if (Stream.of("--headless", "--screenshot", "--refreshes")
                .noneMatch(spec.commandLine().getParseResult()::hasMatchedOption)) {
            try {
                new Desktop(main.out, main.err).compare(new Launch(rom, Cartridges.path(cart), options), machines);
                return Main.DONE;
            } catch (NoDisplayException e) {
                main.err.println("There is no display for a window, so here is a table.");
            }
        }
        main.targets
                .cartridge(Cartridges.path(cart))
                .reading("the input script", machineOptions.inputFile())
                .writing("--screenshot", screenshot);
        return tabulate(new Comparison(rom, options.setup(rom), machines), length.of(options.script()));
    }

    private int tabulate(Comparison comparison, long refreshes) throws IOException {
        try (Lineup lineup = new Lineup(comparison, ThreadedMachine.Video.INLINE, List.of(), main.out)) {
            Highlight.Moment moment = null;
            if (screenshot == null) {
                lineup.run(refreshes);
            } else {
                moment = Highlight.of(lineup, refreshes);
            }
            main.out.println(comparison.rom().manifest().title() + ": " + refreshes + " refreshes, seed "
                    + comparison.start().seed());
            CompareTable.of(lineup).forEach(main.out::println);
            int status = reportFaults(lineup);
            if (screenshot != null && moment != null) {
                sheet(lineup, moment).write(screenshot, scale);
            }
            return status;
        }
    }

    private int reportFaults(Lineup lineup) {
        int status = Main.DONE;
        for (int i = 0; i < lineup.lanes().size(); i++) {
            Optional<Fault> fault = lineup.lanes().get(i).machine().fault();
            if (fault.isPresent()) {
                main.err.println("Machine " + (i + 1) + " (" + lineup.labels().get(i) + "): "
                        + fault.get().describe());
                status = Main.CARTRIDGE_FAILED;
            }
        }
        return status;
    }

    private static Sheet sheet(Lineup lineup, Highlight.Moment moment) {
        Sheet sheet = new Sheet();
        for (int i = 0; i < lineup.lanes().size(); i++) {
            Lane lane = lineup.lanes().get(i);
            Counts counts = lane.reading().counts();
            sheet.add(
                    moment.picture(i),
                    lineup.labels().get(i) + (lane.machine().fault().isPresent() ? " (crashed)" : ""),
                    "Refresh " + moment.refresh() + " is " + (moment.torn(i) ? "torn" : "clean") + ".\n" + counts.torn()
                            + " of " + counts.refreshes() + " torn, " + counts.frames() + " frames.");
        }
        return sheet;
    }

    private List<Map<String, String>> machines(Options options) {
        if (with.isEmpty() && options.settings().containsKey("mode")) {
            throw mistake("--mode leaves nothing to compare. Give each machine its own settings, such as "
                    + "--with vsync=on --with vsync=off");
        }
        if (with.size() > Comparison.MOST) {
            throw mistake("compare takes " + Comparison.MOST + " machines at most, but --with is given " + with.size()
                    + " times");
        }
        List<Map<String, String>> machines = with.stream().map(this::settings).toList();
        return switch (machines.size()) {
            case 0 -> Comparison.USUAL;
            case 1 -> List.of(Map.of(), machines.get(0));
            default -> machines;
        };
    }

    private Map<String, String> settings(String text) {
        Map<String, String> settings = new LinkedHashMap<>();
        // A comma before a digit is a decimal one, as in cpu=1,3MHz.
        for (String part : text.split(",(?![0-9])", -1)) {
            String[] sides = part.split("=", 2);
            try {
                Event.Setting setting =
                        sides.length == 2 ? new Event.Setting(sides[0], sides[1]) : new Event.Setting("mode", part);
                settings.put(setting.key(), setting.value());
            } catch (IllegalArgumentException e) {
                String hint = sides.length == 2 ? "" : ". Other settings are written as in " + EXAMPLE;
                throw mistake("--with " + Words.quote(text) + ": " + e.getMessage() + hint);
            }
        }
        return settings;
    }
}
