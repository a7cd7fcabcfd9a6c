package vblank.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vblank.cartridge.profile.SourceLine;
import vblank.cartridge.rom.Lint;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.ProfiledRom;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.driving.Options;
import vblank.host.files.AtomicFile;
import vblank.host.script.RandomInput;
import vblank.host.script.ReplayCheck;
import vblank.host.timeline.Run;
import vblank.machine.Setup;
import vblank.machine.model.Event;
import vblank.machine.model.Fault;
import vblank.machine.model.Mode;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;
import vblank.machine.threads.ThreadedMachine;
import vblank.net.RollbackCheck;

@Command(
        name = "check",
        description =
                "Run a cartridge in every mode (or in --mode) on random input, and again in a second JVM. Report faults, "
                        + "peak CPU load, methods that never ran, use of stale page contents and any difference between runs.")
final class CheckCommand extends Subcommand {
    private static final String ROW = "%-7s %7s %8s %6s %8s %10s  %s";

    private static final int METHODS_LISTED = 30;

    @Parameters(paramLabel = "CART", description = "The cartridge.")
    String cart = "";

    @Mixin
    RunLength length = new RunLength();

    @Option(
            names = "--record",
            order = 2,
            paramLabel = "FILE",
            description = "If it faults, write an input script that makes it fault again.")
    @Nullable
    Path record;

    @Option(
            names = "--strict",
            order = 3,
            description = "Exit with 1 for a warning too. Load is judged in the game's own mode.")
    boolean strict;

    @Option(
            names = "--rollback",
            order = 4,
            description = "Also try it for netplay: with late input and a rollback in every refresh.")
    boolean rollback;

    /** Makes this the second JVM, which prints the hashes and nothing else. */
    @Option(names = SecondJvm.FLAG, hidden = true)
    boolean hashesOnly;

    @Mixin
    MachineOptions machine = new MachineOptions();

    private String faultRecording = "";

    @Override
    public Integer call() throws IOException, LoadException {
        Options options = machine.read();
        Rom rom = loadCartridge(options);
        main.targets
                .cartridge(Cartridges.path(cart))
                .reading("the input script", machine.inputFile())
                .writing("--record", hashesOnly ? null : record);
        long refreshes = length.of(options.script());
        Map<String, Outcome> outcomes = runEveryMode(rom, options, refreshes);
        Map<String, String> hashes = new LinkedHashMap<>();
        outcomes.forEach((mode, outcome) -> hashes.put(mode, outcome.hash()));
        if (hashesOnly) {
            hashes.values().forEach(main.out::println);
            return Main.DONE;
        }
        ReplayCheck.notes(options.script(), rom).forEach(main.err::println);

        main.out.println(rom.manifest().title() + ": " + refreshes + " refreshes at "
                + options.setup(rom).settings().get("cpu") + ", on "
                + machine.inputFile().map(Path::toString).orElse("random input") + "\n");
        printTable(outcomes);
        for (Map.Entry<String, Outcome> each : outcomes.entrySet()) {
            if (each.getValue().fault().isPresent()) {
                return reportFault(each.getValue().fault().get(), each.getKey());
            }
        }
        Mode own = options.setup(rom).settings().mode();
        List<Finding> findings = new ArrayList<>(List.of(new Finding(true, "No faults.")));
        findings.addAll(profile(
                rom,
                setup(rom, options, own, refreshes),
                refreshes,
                outcomes,
                settings(rom, options, own).get("mode")));
        if (!rom.ownsLoop()) {
            findings.add(StalePages.check(() -> setup(rom, options, Mode.FLIP, refreshes), refreshes, own));
        }
        Stream.of(Lint.colours(rom), Lint.assets(rom), Lint.versionRisks(rom))
                .flatMap(List::stream)
                .forEach(warning -> findings.add(new Finding(false, warning)));
        findings.add(SecondJvm.check(spec.commandLine().getParseResult().originalArgs(), hashes));
        Optional<RollbackCheck> rolled = Optional.of(rom)
                .filter(asked -> rollback)
                .map(game -> RollbackCheck.of(setup(game, options, own, refreshes), refreshes));
        rolled.ifPresent(result -> findings.add(new Finding(result.isFine(), result.verdict())));
        findings.forEach(main.out::println);
        if (rolled.filter(result -> result.differsAt().isPresent()).isPresent()) {
            return Main.CARTRIDGE_FAILED;
        }
        return strict && !findings.stream().allMatch(Finding::fine) ? Main.CARTRIDGE_FAILED : Main.DONE;
    }

    private Rom loadCartridge(Options options) throws LoadException {
        try {
            return load(cart, options);
        } catch (LoadException e) {
            if (Cartridges.path(cart).filter(SeveralCartridges::areIn).isEmpty()) {
                throw e;
            }
            String text = e.getMessage() + "\n" + cart + " seems to hold several cartridges, and check takes one. "
                    + "To mark them all, use vblank grade; see 'vblank grade --help'.";
            throw e.kind() == LoadException.Kind.REFUSED ? LoadException.refused(text) : LoadException.unreadable(text);
        }
    }

    /** Stops at the first fault, which may have taken the watchdog's ten seconds. */
    private Map<String, Outcome> runEveryMode(Rom rom, Options options, long refreshes) {
        Map<String, Outcome> outcomes = new LinkedHashMap<>();
        boolean oneMode = options.settings().containsKey("mode") || rom.ownsLoop();
        for (Mode mode : oneMode ? List.of(options.setup(rom).settings().mode()) : List.of(Mode.values())) {
            try (Run run = new Run(setup(rom, options, mode, refreshes))) {
                ThreadedMachine running = run.machine();
                new ProgressLine(main.err).run(running, refreshes);
                Outcome outcome = Outcome.of(run);
                // An endless loop may have begun too late, or run too slowly, to be a fault yet.
                running.finishCall();
                outcomes.put(
                        settings(rom, options, mode).get("mode"),
                        new Outcome(outcome.counts(), outcome.hash(), running.fault()));
                if (running.fault().isPresent()) {
                    running.run(1);
                    faultRecording = run.recording();
                    break;
                }
            }
        }
        return outcomes;
    }

    private static Settings settings(Rom rom, Options options, Mode mode) {
        return options.setup(rom).settings().with("mode", mode.toString());
    }

    private Setup setup(Rom rom, Options options, Mode mode, long refreshes) {
        List<Stamped> events = new ArrayList<>(
                machine.inputFile().isPresent()
                        ? options.script().events()
                        : RandomInput.events(
                                options.setup(rom).seed(),
                                refreshes,
                                rom.manifest().players()));
        if (machine.inputFile().isEmpty()) {
            events.addAll(RandomInput.typing(options.setup(rom).seed(), refreshes));
            events.sort(Comparator.comparingLong(Stamped::refresh));
        }
        events.removeIf(stamped -> stamped.event() instanceof Event.Setting setting
                && setting.key().equals("mode"));
        return options.setup(rom).settings(settings(rom, options, mode)).script(events);
    }

    private void printTable(Map<String, Outcome> outcomes) {
        main.out.println(
                String.format(Locale.ROOT, ROW, "mode", "frames", "updates", "torn", "dropped", "peak load", "hash"));
        outcomes.forEach((mode, outcome) -> main.out.println(String.format(
                Locale.ROOT,
                ROW,
                mode,
                outcome.counts().frames(),
                outcome.counts().updates(),
                outcome.counts().torn(),
                outcome.counts().dropped(),
                outcome.peakLoad() + "%",
                outcome.fault().isPresent() ? "(fault)" : outcome.hash())));
        main.out.println();
    }

    private int reportFault(Fault fault, String mode) throws IOException {
        main.out.println("FAULT    In refresh " + fault.refresh() + ", in " + mode + " mode. "
                + (record == null ? "Add --record FILE to get" : record + " is") + " an input script that repeats it.");
        main.err.println(fault.describe());
        if (record != null) {
            AtomicFile.write(record, faultRecording.getBytes(StandardCharsets.UTF_8));
        }
        return Main.CARTRIDGE_FAILED;
    }

    /** Runs the game once more in its own mode, to see what each line costs and which methods never ran. */
    private List<Finding> profile(Rom rom, Setup setup, long refreshes, Map<String, Outcome> outcomes, String own) {
        try {
            ProfiledRom profiled = new ProfiledRom(rom);
            try (Run run = new Run(setup.with(profiled))) {
                profiled.attachTo(run.machine());
                new ProgressLine(main.err).run(run.machine(), refreshes);
                List<Finding> findings = cpuLoad(outcomes, own, ProfileReport.dearestLines(profiled.heaviestFrame()));
                findings.add(coverage(Lint.neverRan(rom, profiled.wholeRun())));
                return findings;
            }
        } catch (LoadException tooLong) {
            List<Finding> findings = cpuLoad(outcomes, own, "");
            findings.add(Finding.note(tooLong.getMessage()));
            return findings;
        }
    }

    private static List<Finding> cpuLoad(Map<String, Outcome> outcomes, String own, String costliestLines) {
        List<Finding> findings = new ArrayList<>();
        outcomes.forEach((mode, outcome) -> {
            boolean fits = outcome.peakLoad() <= 100;
            String figure = "Peak CPU load is " + outcome.peakLoad() + "% of a refresh in " + mode + " mode";
            if (mode.equals(own)) {
                String advice = ", so some frames miss the vertical blank. Do less in one frame, or ask for a faster "
                        + "clock with cpu= in cartridge.properties.";
                findings.add(0, new Finding(fits, figure + (fits ? "." : advice + costliestLines)));
            } else if (!fits && Objects.requireNonNull(outcomes.get(own)).peakLoad() <= 100) {
                findings.add(Finding.note(figure + ", which the game does not start in."));
            }
        });
        return findings;
    }

    private static Finding coverage(List<SourceLine> neverRan) {
        if (neverRan.isEmpty()) {
            return new Finding(true, "Every method ran.");
        }
        StringBuilder text =
                new StringBuilder("These methods never ran, so they are not checked. Reach them with --input.");
        neverRan.stream()
                .limit(METHODS_LISTED)
                .forEach(method -> text.append("\n           " + method.place() + "  " + method.shortName()));
        if (neverRan.size() > METHODS_LISTED) {
            text.append("\n           and " + (neverRan.size() - METHODS_LISTED) + " more");
        }
        return Finding.note(text.toString());
    }
}
