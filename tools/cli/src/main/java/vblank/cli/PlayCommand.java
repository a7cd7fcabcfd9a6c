package vblank.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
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
import vblank.host.driving.Launch;
import vblank.host.driving.Options;
import vblank.host.script.RecordingFile;

@Command(name = "play", description = "Play a cartridge in the window, reloading it whenever its files are saved.")
final class PlayCommand extends Subcommand {
    @Parameters(paramLabel = "CART", description = "The cartridge.")
    String cart = "";

    @Option(
            names = "--record",
            order = 1,
            paramLabel = "FILE",
            description = "On exit, write the run as an input script.")
    @Nullable
    Path record;

    @Mixin
    MachineOptions machine = new MachineOptions();

    private volatile int status = Main.DONE;

    @Override
    public Integer call() throws IOException, LoadException, NoDisplayException {
        Desktop desktop = new Desktop(main.out, main.err);
        Options options = machine.read();
        Optional<Path> source = Cartridges.path(cart);
        Rom rom = load(cart, options);
        main.targets
                .cartridge(source)
                .reading("the input script", machine.inputFile())
                .writing("--record", record);
        Launch launch = new Launch(rom, source, options);
        if (record == null) {
            desktop.play(Optional.of(launch));
        } else {
            RecordingFile file = new RecordingFile(record);
            desktop.record(launch, recording -> keep(file, recording));
        }
        return status;
    }

    private void keep(RecordingFile file, String recording) {
        try {
            file.write(recording);
        } catch (IOException e) {
            main.err.println(e.getMessage());
            main.err.println("The recording follows, so that it is not lost.");
            main.err.print(recording);
            status = Main.BAD_INPUT;
        }
    }
}
