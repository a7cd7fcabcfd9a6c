package vblank.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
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

@Command(
        name = "check",
        description =
                "Run a cartridge in every mode (or in --mode) on random input, and again in a second JVM. Report faults, "
                        + "peak CPU load, use of stale page contents and any difference between runs.")
final class CheckCommand extends Subcommand {
    private static final String ROW = "%-7s %7s %8s %6s %8s %10s  %s";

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

    @Option(names = "--strict", order = 3, description = "Exit with 1 for a warning too.")
    boolean strict;

    /** Makes this the second JVM, which prints the hashes and nothing else. */
    @Option(names = SecondJvm.FLAG, hidden = true)
    boolean hashesOnly;

    @Mixin
    MachineOptions machine = new MachineOptions();

    private String faultRecording = "";

    @Override
    public Integer call() throws IOException, LoadException {
        Options options = machine.read();
        Rom rom = loadCartridge();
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
        Optional<Fault> fault = outcomes.values().stream()
                .flatMap(outcome -> outcome.fault().stream())
                .findFirst();
        if (fault.isPresent()) {
            return reportFault(fault.get());
        }
        List<Finding> findings =
                new ArrayList<>(List.of(new Finding(true, "No faults."), load(outcomes, rom, options, refreshes)));
        if (!rom.ownsLoop()) {
            findings.add(StalePages.check(() -> setup(rom, options, Mode.FLIP, refreshes), refreshes));
        }
        Lint.assets(rom).forEach(warning -> findings.add(new Finding(false, warning)));
        Lint.versionRisks(rom).forEach(risk -> findings.add(new Finding(false, risk)));
        findings.add(SecondJvm.check(spec.commandLine().getParseResult().originalArgs(), hashes));
        findings.forEach(main.out::println);
        return strict && !findings.stream().allMatch(Finding::fine) ? Main.CARTRIDGE_FAILED : Main.DONE;
    }

    private Rom loadCartridge() throws LoadException {
        try {
            return Cartridges.load(cart);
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

    private int reportFault(Fault fault) throws IOException {
        main.out.println("FAULT    In refresh " + fault.refresh() + ". "
                + (record == null ? "Add --record FILE to get" : record + " is") + " an input script that repeats it.");
        main.err.println(fault.describe());
        if (record != null) {
            AtomicFile.write(record, faultRecording.getBytes(StandardCharsets.UTF_8));
        }
        return Main.CARTRIDGE_FAILED;
    }

    private Finding load(Map<String, Outcome> outcomes, Rom rom, Options options, long refreshes) {
        Map.Entry<String, Outcome> worst = Collections.max(
                outcomes.entrySet(),
                Comparator.comparingLong(each -> each.getValue().peakLoad()));
        long peak = worst.getValue().peakLoad();
        Mode mode = rom.ownsLoop()
                ? Mode.FLIP
                : Settings.DEFAULT.with("mode", worst.getKey()).mode();
        String figure = "Peak CPU load is " + peak + "% of a refresh";
        return peak <= 100
                ? new Finding(true, figure + ".")
                : new Finding(
                        false,
                        figure + ", so some frames miss the vertical blank. Do less in one frame, or ask for a faster "
                                + "clock with cpu= in cartridge.properties."
                                + dearestLines(rom, setup(rom, options, mode, refreshes), refreshes));
    }

    private String dearestLines(Rom rom, Setup setup, long refreshes) {
        try {
            ProfiledRom profiled = new ProfiledRom(rom);
            try (Run run = new Run(setup.with(profiled))) {
                profiled.attachTo(run.machine());
                new ProgressLine(main.err).run(run.machine(), refreshes);
                return ProfileReport.dearestLines(profiled.heaviestFrame());
            }
        } catch (LoadException tooLong) {
            return " " + tooLong.getMessage();
        }
    }
}
