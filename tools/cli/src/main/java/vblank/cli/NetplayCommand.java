package vblank.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import vblank.cartridge.rom.Rom;
import vblank.host.driving.Company;
import vblank.host.files.AtomicFile;
import vblank.host.files.DataFolder;
import vblank.host.timeline.Timeline;
import vblank.machine.Setup;
import vblank.machine.model.Fault;
import vblank.net.HeadlessPlayer;
import vblank.net.KeptRecording;
import vblank.net.UnseenRun;
import vblank.net.protocol.Party;

/** What {@code host} and {@code join} share: playing with no window, and the files that are written when the game ends. */
abstract class NetplayCommand extends Subcommand {
    @Option(names = "--headless", order = 4, description = "Play in real time with no window, sound or saved game.")
    boolean headless;

    @Option(
            names = "--report",
            order = 5,
            paramLabel = "FILE",
            description = "At the end, write the totals and the hash as JSON.")
    @Nullable
    Path report;

    @Option(
            names = "--record",
            order = 6,
            paramLabel = "FILE",
            description = "At the end, write everybody's input as a recording.")
    @Nullable
    Path record;

    /** Written by the thread that drives the game. */
    volatile int status = Main.DONE;

    final void claimOutputs() throws IOException {
        main.targets.writing("--report", report).writing("--record", record);
    }

    final void playHeadless(Setup setup, Function<HeadlessPlayer, Company> company) throws IOException {
        Timeline.Listener faults = new Timeline.Listener() {
            @Override
            public void crashed(Fault fault) {
                main.err.println(fault.describe());
                status = Main.CARTRIDGE_FAILED;
            }
        };
        try (Interruption interruption = new Interruption();
                UnseenRun shared = new UnseenRun(setup.out(main.out), faults)) {
            HeadlessPlayer player = new HeadlessPlayer(interruption::happened);
            player.play(company.apply(player), shared);
        }
    }

    /** A window prints what there is to say by itself. */
    final Party.Listener listener() {
        return new Party.Listener() {
            @Override
            public void news(String sentence) {
                if (headless) {
                    main.err.println(sentence);
                }
            }

            @Override
            public void differed(String sentence, String recording) {
                status = Main.CARTRIDGE_FAILED;
                if (headless) {
                    main.err.println(sentence + " " + KeptRecording.keep(DataFolder.locate(), recording));
                }
            }

            @Override
            public void ended(String sentence, boolean asPlanned, Timeline timeline) {
                news(sentence);
                main.err.println(Outcome.of(timeline.run()).summary());
                status = asPlanned ? status : Main.BAD_INPUT;
                write(timeline);
            }
        };
    }

    private void write(Timeline timeline) {
        Setup setup = timeline.setup();
        try {
            if (record != null) {
                AtomicFile.write(record, timeline.run().recording().getBytes(StandardCharsets.UTF_8));
            }
            if (report != null) {
                Outcome.of(timeline.run())
                        .write(
                                report,
                                ((Rom) setup.program()).manifest().id(),
                                setup.seed(),
                                setup.settings(),
                                Map.of());
            }
        } catch (IOException e) {
            main.err.println(e.getMessage() + " "
                    + KeptRecording.keep(DataFolder.locate(), timeline.run().recording()));
            status = Main.BAD_INPUT;
        }
    }
}
