package vblank.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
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
import vblank.host.capture.FrameCsv;
import vblank.host.capture.Gif;
import vblank.host.capture.Png;
import vblank.host.capture.WavRecorder;
import vblank.host.driving.Options;
import vblank.host.script.ReplayCheck;
import vblank.host.timeline.Run;
import vblank.host.why.Reply;
import vblank.machine.Setup;
import vblank.machine.threads.ThreadedMachine;

@Command(name = "run", description = "Run a cartridge as fast as possible, with no window or sound device.")
final class RunCommand extends Subcommand {

    @Parameters(paramLabel = "CART", description = "The cartridge.")
    String cart = "";

    @Mixin
    RunLength length = new RunLength();

    @Option(names = "--report", order = 2, paramLabel = "FILE", description = "Write the totals and the hash as JSON.")
    @Nullable
    Path report;

    @Option(
            names = "--frames",
            order = 3,
            paramLabel = "DIR",
            description = "Write every refresh as a PNG: 000000.png, 000001.png, ...")
    @Nullable
    Path frames;

    @Option(names = "--screenshot", order = 4, paramLabel = "FILE", description = "Write the last refresh as a PNG.")
    @Nullable
    Path screenshot;

    @Option(names = "--gif", order = 5, paramLabel = "FILE", description = "Write the run as a GIF, at true speed.")
    @Nullable
    Path gif;

    @Option(
            names = "--scale",
            order = 6,
            paramLabel = "N",
            description = "Enlarge those pictures, 1 to 16 (default 1).")
    int scale = 1;

    @Option(names = "--wav", order = 7, paramLabel = "FILE", description = "Write the sound.")
    @Nullable
    Path wav;

    @Option(names = "--csv", order = 8, paramLabel = "FILE", description = "Write each frame's times, in milliseconds.")
    @Nullable
    Path csv;

    @Option(
            names = "--profile",
            order = 9,
            paramLabel = "FILE",
            description = "Write the cycles of each line and method as JSON.")
    @Nullable
    Path profile;

    @Option(
            names = "--why",
            order = 10,
            paramLabel = "X,Y",
            converter = WhyReport.Place.class,
            description = "Name the lines that drew this pixel of the last picture. It goes into --report too.")
    Reply.@Nullable Pixel why;

    @Mixin
    MachineOptions machineOptions = new MachineOptions();

    @Override
    public Integer call() throws IOException, LoadException {
        checkScale(scale);
        Options options = machineOptions.read();
        Rom rom = load(cart, options);
        Lint.colours(rom).forEach(main.err::println);
        ReplayCheck.notes(options.script(), rom).forEach(main.err::println);
        FrameFolder stills = frames == null ? null : new FrameFolder(frames, scale);
        checkTargets(stills);

        try (Interruption interruption = new Interruption();
                Gif film = gif == null ? null : Gif.open(gif, scale);
                WavRecorder sound = wav == null ? null : WavRecorder.open(wav);
                FrameCsv times = csv == null ? null : FrameCsv.open(csv)) {
            Outcome outcome = run(rom, options, interruption, stills, film, sound, times);
            outcome.fault().ifPresent(fault -> main.err.println(fault.describe()));
            if (film != null && outcome.counts().refreshes() > 0) {
                film.finish();
            }
            if (sound != null) {
                sound.commit();
            }
            if (times != null) {
                times.commit(outcome.counts().dots());
            }
            Optional<WhyReport> history = Optional.ofNullable(why)
                    .filter(any -> !interruption.happened())
                    .map(pixel ->
                            WhyReport.of(options.setup(rom), outcome.counts().dots(), pixel));
            history.ifPresent(writes -> main.err.println(writes.text()));
            if (report != null) {
                outcome.write(
                        report,
                        rom.manifest().id(),
                        options.setup(rom).seed(),
                        options.setup(rom).settings(),
                        history.map(writes -> Map.of("why", writes.json())).orElse(Map.of()));
            }
            if (stills != null) {
                stills.leftovers().ifPresent(main.err::println);
            }
            if (interruption.happened()) {
                main.err.println("Interrupted after " + outcome.summary());
            } else if (outcome.fault().isEmpty()
                    && spec.commandLine().getParseResult().matchedOptions().stream()
                            .noneMatch(option -> option.type() == Path.class
                                    && !option.longestName().equals("--input"))) {
                // Nothing else would show that anything happened.
                main.err.println(outcome.summary());
            }
            return outcome.fault().isPresent() ? Main.CARTRIDGE_FAILED : Main.DONE;
        }
    }

    private void checkTargets(@Nullable FrameFolder stills) throws IOException, LoadException {
        main.targets
                .cartridge(Cartridges.path(cart))
                .reading("the input script", machineOptions.inputFile())
                .writing("--report", report)
                .writing("--screenshot", screenshot)
                .writing("--gif", gif)
                .writing("--wav", wav)
                .writing("--csv", csv)
                .writing("--profile", profile);
        if (stills != null) {
            stills.check(main.targets);
        }
    }

    private Outcome run(
            Rom rom,
            Options options,
            Interruption interruption,
            @Nullable FrameFolder stills,
            @Nullable Gif film,
            @Nullable WavRecorder sound,
            @Nullable FrameCsv times)
            throws IOException, LoadException {
        ProfiledRom profiled = profile == null ? null : new ProfiledRom(rom);
        Setup setup = options.setup(rom).with(profiled == null ? rom : profiled).out(main.out);
        try (Run run = new Run(setup, ThreadedMachine.Video.INLINE, sound == null ? List.of() : List.of(sound))) {
            ThreadedMachine machine = run.machine();
            if (profiled != null) {
                profiled.attachTo(machine);
            }
            if (times != null) {
                machine.attach(times.probe());
            }
            machine.addPictureListener((refresh, colours) -> write(refresh, colours, stills, film));
            ReplayCheck.watch(options.script(), setup, machine, main.err::println);
            interruption.stops(machine);
            new ProgressLine(main.err).run(machine, length.of(options.script()), interruption::happened);
            main.out.flush();
            machine.stuckAt()
                    .ifPresent(place -> main.err.println("Note: the run ended in a long call, at " + place
                            + ". vblank check finds out whether it ever returns."));
            if (screenshot != null) {
                Png.write(screenshot, machine.colours(), scale);
            }
            if (profile != null && profiled != null) {
                ProfileReport.write(profile, profiled);
            }
            return Outcome.of(run);
        }
    }

    private static void write(long refresh, int[] colours, @Nullable FrameFolder stills, @Nullable Gif film) {
        try {
            if (stills != null) {
                stills.write(refresh, colours);
            }
            if (film != null) {
                film.add(colours);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
